rules:
  restating: |
    <objection>... ich (sagte|hab[e] gesagt) {words:anything} {firmly=true}
    <objection>... ich hab[e] [doch] {words:anything} gesagt {firmly=true}
    [<objection>]... ich (sagte|meinte|hab[e] (gesagt|gemeint)) {words:anything}
    [<objection>]... ich hab[e] [doch] {words:anything} (gesagt|gemeint)
    <objection>... ich meine {words:anything}
  contrast: "{words:anything} [und] nicht {instead:anything}"
  compound_end: liste|zettel|timer|wecker|licht|lampe
