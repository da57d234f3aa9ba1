replies:
  shall_read: leer la página {url}
  shall_search: buscar {query} en la web
  shall_weather: consultar el tiempo{place, select, none {} other { en {place}}}
