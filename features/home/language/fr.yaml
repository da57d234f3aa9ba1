sentences:
  change: |
    [<later>] [<want_to>] <deed> [<except>] [<later>|pendant {lasting:length_phrase}] [maintenant|aussi]
    {thing:just_name} !(<question_mark>) {action=on} {only=scene} {alone=true}
    (stop|arrête) {action=stop} {halts=true}
  question: |
    [<asking>] [est-ce (que|qu')|si] <query> [en ce moment|actuellement]
  likewise: |
    {thing} {joined=true}
    et [aussi] [dans] {thing} [aussi]
    [dans] {thing} aussi
  list: |
    (ajout<e>|met(s|tre|tez)) {items:text} (à|sur|dans) <list> {action=add}
    (enlev|retir|supprim)<e> {items:text} de <list> {action=remove}
    (coch|barr)<e> {items:text} (de|sur|dans) <list> {action=complete}
    ((qu'y a-t-il|qu'est-ce qu'il y a) (sur|dans)|lis[-moi]) <list>
  cancel: |
    annul<e> [tous] (le|les) changement[s] (programmé|prévu)[s] [(de|pour) {thing}]
    annul<e> {thing:just_it}
    [non|attends]... (annul<e>|finalement non|laisse[z] tomber|oublie[z] [ça]|j'ai changé d'avis) {retracts=true}
  planned: |
    quels changements sont (programmés|prévus)

answers:
  home_which: "[juste|seulement] [celle[s]|celui|ceux] [de|du|dans] {thing} [<except>]"

rules:
  e: e[r|z|s]
  thing: |
    (le|la|les [deux] {plural=true}|ça) {it=true}
    [<the>] {named:device_name} [<where>]
    [<the>] <kind> [[de|du|des|d'] [<article>] {words+:name_word}...] [<where>] [<where>]
    [<the>] {words+:name_word}... [<where>]
    [<the>] <place>
    [<the>] <kind> (de|du|dans) [<article>] {unknown:unknown_name}
    tout {all=true} [<where>]
    ici {here=true}
  just_name: "{named:device_name}"
  except: (sauf|à part|excepté) [(celle[s]|celui|ceux) (de|du)|dans] {except:thing}
  just_it: (le|ça) {it=true}
  article: le|la|les|l'|mon|ma|mes|notre|nos
  the: |
    <article>
    (tou(s|tes) [<article>]|les deux {both=true}|chaque) {all=true}
  place: "{place:place_name}|{place:storey}"
  storey: |
    rez-de-chaussée|[en] bas => downstairs
    étage|[en] haut => upstairs
  where: |
    [du|au|des|(de|dans|à|sur|d') [<article>]] <place>
    ([d'] ici|(de|dans) cette pièce) {here=true}
    (partout|(de|dans) [toute] la maison) {all=true}
  s: s {plural=true}
  kind: |
    (lumière[<s>]|éclairage {plural=true}) {kind=light}
    lampe[<s>] {kind=lamp}
    (ventilateur[<s>]|ventilation) {kind=fan}
    (interrupteur|prise)[<s>] {kind=switch}
    (volet|store)[<s>] [roulant[s]] {kind=blind}
    rideau[x {plural=true}] {kind=curtain}
    fenêtre[<s>] {kind=window}
    [porte (du|de)] garage {kind=garage}
    portail {kind=gate}
    porte[<s>] [(d'entrée|principale) {words+=front}|(arrière|de derrière) {words+=back}] {kind=door}
    (serrure|verrou)[<s>] {kind=lock}
    (vanne[<s>]|eau|robinet) {kind=valve}
    <watering> {kind=sprinkler}
    thermostat[<s>] {kind=thermostat}
    (chauffage {loosely=true}|radiateur[<s>]) {kind=heating}
    clim[atisation|atiseur] {kind=cooling}
    [dés]humidificateur {kind=humidifier}
    (aspirateur [robot]|robot) {kind=vacuum}
    (musique|chanson|lecture|lecteur) {kind=player}
    (enceinte[<s>]|haut-parleur[<s>]|radio) {kind=speaker}
    (télé[vision|viseur]|tv) {kind=tv}
    scène {kind=scene}
    script {kind=script}
    alarme {kind=alarm}
    température {kind=temperature}
    [taux d'] humidité {kind=humidity}
    [niveau de] (batterie|pile)[<s>] {kind=battery}
    puissance {kind=power}
    consommation {kind=energy}
    [détecteur de] mouvement {kind=motion}
    [détecteur de] fumée {kind=smoke}
    qualité de l'air {kind=aqi}

  generic: prise|interrupteur|relais|connecté[e]|capteur
  leading_kind: |
    lumière[s]|éclairage|plafonnier => light
    lampe|lampadaire => lamp
    ventilateur => fan
    volet[s]|store[s] => blind
    rideau[x] => curtain
    fenêtre => window
    porte => door
    chauffage|radiateur => heating
  watering: arrosage|arroseur[s]
  way_in: porte[s]|portail|portillon|serrure|verrou|gâche|interphone|alarme
  side: |
    arrière => back rear
    entrée => front main entry entrance
  list_noun: liste
  hint: |
    froid|chaud|gèle|caille|degrés => thermostat heating cooling fan temperature
    étouffe|humide|sec => fan window humidifier humidity carbon_dioxide
    sombre|noir|vois|lire|soleil|éblouit => light shading
    fort|bruit|entends|écouter|volume => player
    sale|poussière|miettes|ménage => vacuum
    pelouse|plantes|jardin => sprinkler valve
    quelqu'un => motion
  whole_house: tou(s|t|te|tes)|partout|chaque|deux|maison
  at_once: maintenant|tout de suite

  later: "{time:time_phrase}"
  a_bit: "[encore] un [petit] peu|légèrement|encore"
  percent: "(%|pour~cent[s]) {percent=true}"
  degrees: (°|degré[s]) [c] {of=temperature}
  amount: "{amount:number} [<percent>|<degrees>]"
  level: |
    <amount>
    (max[imum]|fond) {amount=100} {percent=true}
    [la] moitié {amount=50} {percent=true}
    minimum {amount=1} {percent=true}
  measure: |
    (luminosité|intensité) {of=brightness}
    (volume|son) {of=volume}
    température {of=temperature}
    position {of=position}
    vitesse {of=speed}
    humidité {of=humidity}
  color: |
    rouge => red
    orange => orange
    jaune => yellow
    vert[e] => green
    bleu[e] => blue
    violet[te] => purple
    rose => pink
    turquoise => cyan
    blanc[he] => 4000
    blanc chaud => 2700
    blanc froid => 6000
  hvac_mode: |
    chauffage|chaud => heat
    climatisation|froid => cool
    auto[matique] => auto
  arm_mode: |
    absent|absence => away
    présent|maison => home
    nuit => night
  setting: "<level>|{color}|[mode] {mode:hvac_mode}"
  subject: |
    {thing}
    [le|la|l'] <measure> [(de|du|des|dans|sur) {thing}]
  put: met(s|tre|tez)
  set: <put>|(règl|chang|pass|mont|baiss|augment|diminu|allum)<e>
  up_down: (mont|augment)<e> {action=up}|((baiss|diminu)<e>|rédui(s|re|sez)) {action=down}
  comparative: |
    plus (clair|lumineux|de lumière) {action=up} {of=brightness}
    (plus sombre|moins (lumineux|de lumière)) {action=down} {of=brightness}
    plus fort {action=up} {usually=volume}
    moins fort {action=down} {usually=volume}
    plus chaud {action=up} {of=temperature}
    (plus (frais|froid)|moins chaud) {action=down} {of=temperature}
    plus vite {action=up} {of=speed}
    moins vite {action=down} {of=speed}
  music: "[la|de la] (musique|lecture)"
  track: chanson|piste|morceau|titre|musique
  on_player: (sur|dans|de|du) {thing}
  no_music: "à|au|aux|avec|un|une|[de] la musique|[la|le] <track> (suivant|précédent)[e]|quelque chose"
  deed: |
    <switching>|<adjusting>|<moving>|<securing>|<playing>|<cleaning>|<running>
  switching: |
    ((allum|rallum|activ)<e>|<put> en (marche|route)) [moi] !(<music>) {thing} {action=on}
    (étein(s|t|dre)|éteignez|(désactiv|coup)<e>) !(<music>|le son) {thing} {action=off}
    {thing:pronoun} (allumer {action=on}|éteindre {action=off})
  pronoun: (le|la|les {plural=true}|l') {it=true}
  adjusting: |
    <set> <subject> (à|au|sur|en) <setting> [<on_player>] {action=set}
    chang<e> la couleur (de|du) {thing} en {color} {action=set}
    <subject> (à|au) <level> {action=set}
    <up_down> [<a_bit>] !([<the>] (volet|store)[s]) <subject> [<a_bit>|(de|d') <amount>]
    tamis<e> [<a_bit>] {thing} {action=down} {of=brightness}
    [<put> [{thing}]] [<a_bit>] <comparative> [<on_player>]
  moving: |
    ouvr(e|ir|ez) {thing} {action=open}
    ferm<e> {thing} {action=close}
    ((mont|remont|lev|relev)<e> {action=open}|(baiss<e>|descend(s|re)) {action=close}) !(!([<the>] (volet|store)[s])) {thing} {of=position}
    ouvr(e|ir|ez) {thing} à <level> {action=set} {of=position}
  securing: |
    (verrouill<e> {thing}|ferm<e> ({thing} à (clé|clef)|à (clé|clef) {thing})) {action=lock}
    déverrouill<e> {thing} {action=unlock}
    arm<e> {thing} [en mode {mode:arm_mode}] {action=arm}
    désarm<e> {thing} {action=disarm}
  playing: |
    (pause|<put> ([sur|en] pause [{thing}]|{thing} (en|sur) pause)) [<on_player>] {action=pause} {bare=true}
    (reprend(s|re)|relanc<e>) [{thing}] {action=resume} {bare=true}
    (<put>|remets|(jou|lanc|allum)<e>) <music> [<on_player>] {action=resume} {implied=player}
    ((arrêt|coup|stopp)<e>|étein(s|dre)) <music> [<on_player>] {action=stop} {implied=player}
    ([(pass<e> (à|au)|<put>|jou<e>)] [la|le] [<track>] suivant[e]|(pass|saut)<e> (cette|ce) <track>) [<on_player>] {action=next} {bare=true}
    [reviens (à|au)|<put>|remets|jou<e>] [la|le] [<track>] précédent[e] [<on_player>] {action=previous} {bare=true}
    (coup<e> le son [<on_player>]|<put> {thing} en sourdine) {action=mute} {bare=true}
    (remet(s|tre)|rétabli(s|r)) le son [<on_player>] {action=unmute}
    (jou<e> [moi] [du|de la|la chanson|l'album]|<put> [moi] (la chanson|l'album|de la musique de)) !(<no_music>|du|de la|moi) {query:text} [(sur|dans) {thing}] {action=play} {implied=player}
  cleaning: |
    pass<e> l'aspirateur {action=start} {implied=vacuum}
    (renvoi<e>|renvoyer|ramèn<e>|envoi<e>) {thing} (à|sur) (sa|la) (base|station) {action=dock}
  running: |
    (lanc|démarr|exécut)<e> !(<music>) {thing} {action=start}
    (activ|lanc|exécut)<e> (la scène {only=scene}|le script {only=script}) {thing} {action=on}
    (arrêt|stopp)<e> !(<music>) {thing} {action=stop}

  state: |
    (allumé|activé)[e][s] => on
    (éteint|désactivé)[e][s] => off
    ouvert[e][s] => open
    fermé[e][s] => closed
    verrouillé[e][s]|fermé[e][s] à (clé|clef) => locked
    déverrouillé[e][s] => unlocked
    faible[s]|vide[s] => low
    en (marche|route) => running
    en pause => paused
    armée => armed
    à la maison => home
  be: (est|sont) [il[s]|elle[s]] [encore|toujours|bien]
  query: |
    (!(tou(s|tes)) {thing}|!(!(tou(s|tes))) {thing} {form=every}) <be> {is:state}
    (y a-t-il|il y a) (un|une|des) {thing} [de|d'] {is:state} {form=any}
    (quel[le][s] {form=which}|combien (de|d') {form=count}) {thing} <be> {is:state}
    quel[le]s sont {thing} {is:state} {form=which}
    combien (de|d') {thing} (y a-t-il|ai-je) {form=count}
    quel est (l'état|le statut) (de|du|des) {thing}
    quel[le] est {thing} {measured=true}
    (quelle température fait-il|combien fait-il|il fait combien) ((dans|à|au) {thing}|{thing:here}|à l'intérieur) {implied=temperature}
    combien de batterie (a|reste-t-il (à|au)) {thing} {implied=battery}
    quel[le] est [le|la|l'] <measure> (de|du) {thing}
    (y a-t-il|il y a) quelqu'un (dans|au|à) {thing} {implied=motion} {is=detected} {form=any}
    (qu'est-ce qui (joue|passe)|quelle est cette chanson) [<on_player>] {implied=player}
  here: ici {here=true}
  list: "[<article>] [liste [de|des]] {list:list_name}"
  list_name: "!(<article>|liste) <name_word>..."

replies:
  not_connected: Pour piloter ta maison, connecte Home Assistant sur la page Home du panneau.
  unreachable: Je n'arrive pas à joindre Home Assistant, donc je ne lui ai rien envoyé.
  token_refused: Home Assistant n'accepte plus mon jeton, alors donne-m'en un nouveau sur la page Home du panneau.
  not_admin: Home Assistant ne montre ce qui est exposé qu'à un administrateur, alors donne-moi le jeton d'un administrateur sur la page Home du panneau.
  test_failed: >-
    {trouble, select, token_refused {Home Assistant a refusé ce jeton.} not_admin {Ce jeton n'est pas celui d'un administrateur.}
    other {Aucun Home Assistant ne répond à {address}.}}
  test_passed: Home Assistant {version} a répondu. {devices} appareils sont exposés à Assist, dans {areas} pièces.

  state: >-
    {word, select, on {allumé} off {éteint} open {ouvert} closed {fermé} opening {en cours d'ouverture} closing {en cours de fermeture}
    locked {verrouillé} unlocked {déverrouillé} locking {en cours de verrouillage} unlocking {en cours de déverrouillage} jammed {bloqué}
    playing {en lecture} paused {en pause} idle {inactif} standby {en veille} muted {en sourdine} cleaning {en nettoyage}
    docked {sur sa base} returning {de retour vers sa base} heat {en mode chauffage} cool {en mode climatisation} heat_cool {en mode auto}
    auto {en mode auto} dry {en déshumidification} fan_only {en ventilation} armed {armé} arming {en cours d'armement} disarmed {désarmé}
    detected {détecte quelque chose} triggered {déclenché} clear {ne détecte rien} low {faible} running {en marche} home {à la maison}
    not_home {absent} unavailable {indisponible} unknown {inconnu} other {{raw}}}
  is: "{names} : {state}."
  at_level: à {amount}
  at_volume: volume à {amount}
  reads: à {amount}
  set_to: réglé sur {amount}
  more: "{count} autres"
  others: Il y en a {count} de plus.
  "yes": Oui.
  "no": Non.
  none_is: Aucun n'est {state}.
  count_is: "{count} sur {total}."
  there_are: Il y en a {count}.
  is_in: "{name} se trouve dans la pièce {area}."
  is_nowhere: "{name} n'a pas de pièce dans Home Assistant."
  now_playing: "C'est « {title} »{artist, select, none {} other { de {artist}}}."
  ran: J'ai lancé {names}.
  skipped: "{action, select, next {Piste suivante.} other {Piste précédente.}}"
  found: J'ai trouvé « {title} ».
  nothing_found: Je n'ai rien trouvé à jouer pour « {query} ».

  silent: "{names} {count, plural, one {n'a} other {n'ont}} pas répondu."
  refused: Home Assistant a signalé une erreur de {names}.
  unavailable: "{names} {count, plural, one {est indisponible} other {sont indisponibles}}."
  cannot: "{names} ne {count, plural, one {peut} other {peuvent}} pas faire ça."
  out_of_range: "{names} ne se règle que de {least} à {most}."
  changed_since: "{names} {count, plural, one {a} other {ont}} changé depuis, donc je n'y touche pas."
  gone: Home Assistant n'expose plus cet appareil à Assist.
  now_opens: Cela peut ouvrir une porte ou une serrure, donc je ne l'ai pas fait. Redemande-le-moi, et je te demanderai ton accord.
  no_such: Je ne connais aucun appareil nommé « {words} ».
  no_such_but: Je ne connais aucun appareil nommé « {words} ». Le plus proche est {names}.
  what_value: Sur quelle valeur dois-je le régler ?
  which: Lequel, {options} ?
  which_room: Dans quelle pièce, ou lequel ?
  too_many: Cela fait {count} appareils, et j'en change au plus {most} à la fois. Quelle pièce ou quel étage ?
  lock_all: Dois-je verrouiller {names} ?

  to_do: >-
    {action, select, on {allumer {names}} off {éteindre {names}} set {régler {names} sur {value}} up {monter {names}} down {baisser {names}}
    open {ouvrir {names}} close {fermer {names}} lock {verrouiller {names}} unlock {déverrouiller {names}} start {lancer {names}}
    stop {arrêter {names}} pause {mettre {names} en pause} resume {relancer {names}} next {passer à la piste suivante sur {names}}
    previous {revenir à la piste précédente sur {names}} mute {couper le son de {names}} unmute {remettre le son de {names}}
    play {jouer « {value} » sur {names}} dock {renvoyer {names} à sa base} arm {armer {names}} other {désarmer {names}}}
  to_put_back: remettre {names} comme avant
  planned: Je vais {what} {when}.
  in_time: dans {duration}
  at_time: à {time}
  cancelled: Je ne vais pas {what}.
  already_so: "{now} Dois-je {what} dans {length} ?"
  shall_cancel: Je dois encore {what}. Dois-je l'annuler ?
  shall_i: Dois-je {what} ?
  nothing_planned: Aucun changement n'est prévu pour tes appareils.
  cannot_plan: Je ne peux le prévoir qu'après un délai d'une semaine au plus, ou pour la prochaine fois qu'il sera cette heure. Pour le répéter, crée une routine.
  too_many_plans: Il y a déjà {most} changements prévus, ce qui est le maximum. Annules-en un d'abord.
  was_to: Je devais {what}.
  missed: Je devais {what}, mais je ne tournais pas à ce moment-là, donc je ne l'ai pas fait.

  list_has: "{count, plural, =0 {Il n'y a rien sur {list}.} one {Sur {list}, il y a {items}.} other {Sur {list}, il y a # éléments : {items}.}}"
  not_on_list: « {item} » n'est pas sur {list}.
  listed: >-
    {action, select, add {J'ai ajouté {items} à {list}.} remove {J'ai retiré {items} de {list}.} complete {J'ai coché {items} sur {list}.}
    other {J'ai remis {items} sur {list}.}}
  to_list: >-
    {action, select, add {ajouter {items} à {list}} remove {retirer {items} de {list}} complete {cocher {items} sur {list}}
    other {remettre {items} sur {list}}}
  day_called: "les tâches de Home Assistant"
  day_due: "À faire aujourd'hui : {items}."
  day_count: "Dans Home Assistant, {count, plural, one {une tâche arrive} other {# tâches arrivent}} à échéance."
