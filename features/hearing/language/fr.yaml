rules:
  restating: |
    <objection>... (j'ai|je t'ai) dit {words:anything} {firmly=true}
    [<objection>]... ((j'ai|je t'ai) dit|je voulais dire|j'ai voulu dire) {words:anything}
    <objection>... je veux dire {words:anything}
  contrast: "{words:anything} [et] [non] pas {instead:anything}"
  compound_end: liste
