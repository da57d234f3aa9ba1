replies:
  ran: "{server} ran {tool}."
  answered: "{server} answered: {text}"
  answered_at_length: "{server} ran {tool}, and answered at length."
  reported: '{server} reported an error: "{text}"'
  unreachable: I couldn't reach {server}.
  unusable: I can't use {server}.
  silent: It has not answered yet.
  disabled: It is disabled.
  no_tools: It has no tools.
  tool_gone: "{server} no longer has that tool."
  not_read_only: "{server} no longer marks that tool as read-only."
