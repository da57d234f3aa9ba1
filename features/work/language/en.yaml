replies:
  shall_cancel: cancel the work that is running in the background
