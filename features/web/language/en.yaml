replies:
  shall_read: read the page {url}
  shall_search: search the web for {query}
  shall_weather: look up the weather{place, select, none {} other { in {place}}}
