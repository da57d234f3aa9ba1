replies:
  shall_read: lire la page {url}
  shall_search: chercher {query} sur le web
  shall_weather: consulter la météo{place, select, none {} other { pour {place}}}
