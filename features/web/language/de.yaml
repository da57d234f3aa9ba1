replies:
  shall_read: die Seite {url} lesen
  shall_search: im Web nach {query} suchen
  shall_weather: das Wetter{place, select, none {} other { für {place}}} abrufen
