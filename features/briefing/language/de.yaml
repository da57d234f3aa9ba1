sentences:
  greeting: |
    [[einen] (schönen|wunderschönen)] guten morgen
    moin [moin] {vague=true}
  briefing: |
    [<hello>] [<giving>] [<mine>] <briefing> [<today>] [vor|geben|vorlesen|hören]
    [<hello>] [<giving>] [<mine>] (überblick|übersicht|zusammenfassung) (über (meinen|den) tag|(meines|des) tages|für heute) [geben]
    [<hello>] wie sieht [heute] (mein|der) [heutige[r]] tag [heute] aus
    [<hello>] (wie wird mein|was bringt (mein|der)) tag [heute]
    [<hello>] was (erwartet mich heute|muss ich heute wissen)
    [<hello>] starte meinen tag
  choose: |
    (lass[e]|nimm|entferne|streich[e]) <parts> (aus|in|im) <the_briefing> [weg|raus|heraus|aus] {include=false}
    keine <parts> [mehr] (in|im) <the_briefing> {include=false}
    (nimm|füg[e]) <parts> [wieder] (in|ins|zu|zum) <the_briefing> (auf|hinzu|ein) {include=true}
  parts: |
    (was ist|welche teile sind) (in|im) <the_briefing> [enthalten]
    was (enthält|umfasst) <the_briefing>

rules:
  hello: guten morgen|moin
  giving: <asking>|lies [mir]|spiel[e]|starte|<wish>|mir|zeit für
  mine: mein[e|en|em|er]|das|de(n|m|r)|die|ein[e|en]
  briefing: "[tägliche[s|n]|morgendliche[s|n]] ([morgen|tages]~briefing|tages(überblick|übersicht)|morgen(überblick|bericht))"
  today: "[für|von] heute"
  the_briefing: "[<mine>] <briefing>"
  part: "[<mine>] {parts+:name}"
  parts: <part> [[und] <part>] [und <part>]

replies:
  greeting: "Guten {time, select, morning {Morgen} afternoon {Tag} other {Abend}}, heute ist {date}."
  down: Ich konnte {parts} gerade nicht abrufen.
  nothing: In deinem Briefing steht für heute nichts.
  included: Dein Briefing enthält jetzt {parts}.
  left_out: Ich lasse {parts} in deinem Briefing weg.
  no_such_part: Ein Briefing kann nur {parts} enthalten.
  parts: Dein Briefing enthält {parts}, soweit sie eingerichtet sind.
  no_parts: Du hast alle Teile deines Briefings abgewählt.
