rules:
  negation: nicht|nichts|nie|kein[e|en]
  oops: (ups|hoppla|oh nein|nein|nee|warte|moment|sorry|mein fehler|das war (falsch|ein (fehler|versehen)))...
  that: das|es|dies|sie|alles
  change: änderung|änderungen|aktion|schritt|befehl|eingabe
  last: |
    <that>
    (die|den|das|deine|deinen|meine|meinen) letzte[n] [<change>]
    [letzte|letzten|die|den|diese] <change>
  make: mach[e]|machen sie
  further: auch|noch|das rückgängig~machen|(das|die <change>|den <change>) davor
  few: "[die|meine|deine] (letzten {count:whole}|{count:whole} letzten|(letzten beiden|beiden letzten) {count=2}) [<change>|aktionen|schritte|befehle|dinge|sachen]"
  wanting_back: wiederherstellen|wieder her|zurück~(holen|haben|bekommen|bringen)|wieder~haben|(hol[e]|bring[e]|gib|will|möchte|brauche) [<word>]... (zurück|wieder)

sentences:
  last: |
    [<oops>] [<make>] [<last>] [wieder] rückgängig [machen]
    [<oops>] nimm <last> [wieder] zurück
    [<oops>] <last> [wieder] (zurücknehmen|widerrufen|wiederherstellen)
    [<oops>] stell[e] (<that>|den alten (stand|zustand)) wieder her
    [<oops>] (hol[e]|setz[e]|tu) <that> [wieder] zurück
    [<oops>] <make> <that> wieder [so] wie (vorher|es [vorher] war)
  earlier: |
    [und] [<make>] [auch] (das|die <change>|den <change>) davor [auch] rückgängig [machen]
    [und] [<make>] noch (mehr|eins|einen schritt) rückgängig [machen]
  redo: |
    [<oops>] [<make>] das rückgängig~machen [wieder] rückgängig [machen]
    [<oops>] <make> (das|es) doch wieder
  few: |
    [<oops>] [<make>] <few> [wieder] rückgängig [machen]
    [<oops>] nimm <few> [wieder] zurück
  retract: |
    [<oops>] (streich[e] das|ich nehme das zurück|kommando zurück)
  named: |
    [<oops>] <make> !(<few>|<last> [wieder] rückgängig|<further>) {what:words} [wieder] rückgängig {plainly=true}
    [<oops>] !(<make>|<few>|<last> [wieder] rückgängig|<further>) {what:words} [wieder] rückgängig machen {plainly=true}
  restore: |
    [<oops>] stell[e] (die|den|das|meine[n]|mein) {what:words} wieder her
    [<oops>] (die|den|das|meine[n]|mein) {what:words} wiederherstellen

replies:
  to_undo: "{what} rückgängig machen"
  to_undo_last: die letzte Änderung rückgängig machen
  to_undo_earlier: die Änderung davor rückgängig machen
  to_undo_few: die letzten {count} Änderungen rückgängig machen
  to_undo_redo: das letzte Rückgängigmachen zurücknehmen
  nothing: Hier gibt es aus den letzten 24 Stunden nichts rückgängig zu machen.
  nothing_to_redo: Es gibt nichts zu wiederholen.
  no_such: So eine Änderung finde ich in den letzten 24 Stunden nicht, also habe ich nichts rückgängig gemacht.
  no_such_removal: Unter dem, was in den letzten 24 Stunden entfernt wurde, finde ich das nicht. Ich habe nichts geändert.
  which: Welche Änderung soll ich rückgängig machen, {what}?
  unsure: Soll ich {what} rückgängig machen?
  holds_more: Das war Teil einer größeren Änderung. Soll ich {what} ganz rückgängig machen?
  removes: Wenn ich {what} rückgängig mache, wird etwas entfernt. Soll ich das tun?
  quoted: „{text}“
  that: das
  the_call: den Aufruf von {tool}
  done: Ich habe {what} rückgängig gemacht.
  done_again: Ich habe das Rückgängigmachen zurückgenommen.
  moved: Wir sind wieder im Gespräch von vorher.
  partial: Was außerhalb der eigenen Daten geschehen ist, bleibt.
  undone: Ich habe {what} schon rückgängig gemacht.
  as_it_was: Ich muss {what} nicht rückgängig machen, denn davon ist nichts mehr übrig.
  conflict: Ich kann {what} nicht rückgängig machen, weil es seitdem geändert wurde und ich das nicht überschreibe.
  final: Ich habe keine Möglichkeit, {what} rückgängig zu machen.
  final_elsewhere: Was {owner} getan hat, kann ich nicht rückgängig machen, weil es außerhalb von Sayso geschehen ist.
  uncertain: Ich kann {what} nicht rückgängig machen, weil ich nicht weiß, ob es ausgeführt wurde.
  too_large: Ich kann {what} nicht rückgängig machen, weil es für eine Kopie zu groß war.
  expired: Ich kann {what} nicht rückgängig machen, weil es zu lange her ist und ich keine Kopie mehr habe.
  erased: Ich kann {what} nicht rückgängig machen, weil meine Kopie mit etwas anderem gelöscht wurde.
  needs_approval: Um {what} rückgängig zu machen, brauche ich deine Zustimmung. Sag „mach das rückgängig“ oder drück Undo neben dem Beleg.
