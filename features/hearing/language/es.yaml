rules:
  restating: |
    <objection>... [yo] [te] (dije|he dicho) {words:anything} {firmly=true}
    [<objection>]... [yo] [te] (dije|he dicho|(quería|quise) decir) {words:anything}
    <objection>... quiero decir {words:anything}
  contrast: "{words:anything} [y] no {instead:anything}"
  compound_end: lista
