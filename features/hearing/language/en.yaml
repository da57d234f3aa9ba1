rules:
  # The words that the user says again. `firmly` is a plain denial that they were heard right.
  restating: |
    <objection>... i said {words:anything} {firmly=true}
    [<objection>]... i (said|meant) {words:anything}
    <objection>... i mean {words:anything}
  # As in "wok, not walk".
  contrast: "{words:anything} [and] not {instead:anything}"
  # What a name may be written in one word with.
  compound_end: list|timer|light[s]
