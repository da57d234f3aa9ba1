sentences:
  change: |
    [<later>] [<want_to>] <deed> [<except>] [<later>|(durante|por) {lasting:length_phrase}] [ahora|ya|otra vez|también]
    {thing:just_name} !(<question_mark>) {action=on} {only=scene} {alone=true}
    (para|alto) {action=stop} {halts=true}
  question: |
    [<asking>] <query> [ahora [mismo]]
  likewise: |
    {thing} {joined=true}
    y [también] [en|(el|la|los|las) (de|del)] {thing} [también]
    (también [en] {thing}|[en] {thing} también)
  list: |
    (añade|añadir|agrega[r]|pon[er]|apunta[r]) {items:text} (a|en) <list> {action=add}
    (quita[r]|borra[r]|elimina[r]) {items:text} de <list> {action=remove}
    (tacha[r]|completa[r]) {items:text} (de|en) <list> {action=complete}
    (qué (hay|tengo) en|lee[me]) <list>
  cancel: |
    cancela[r] [todos] (el|los) cambio[s] programado[s] [(de|para) {thing}]
    cancéla{thing:just_it}
    [no|espera]... (mejor no|déjalo|olvídalo|he cambiado de (idea|opinión)) {retracts=true}
  planned: |
    qué (cambios hay programados|hay programado en (la casa|casa))

answers:
  home_which: "[solo] [el|la|los|las] [de|del|en] {thing} [<except>]"

rules:
  thing: |
    eso {it=true}
    [<the>] {named:device_name} [<where>]
    [<the>] <kind> [[de|del] [<article>] {words+:name_word}...] [<where>] [<where>]
    [<the>] {words+:name_word}... [<where>]
    [<the>] <place>
    [<the>] <kind> (de|del|en) [<article>] {unknown:unknown_name}
    todo {all=true} [<where>]
    aquí {here=true}
  just_name: "{named:device_name}"
  except: (menos|excepto|salvo) [(el|la|los|las) (de|del)|en] {except:thing}
  just_it: (lo|la|(los|las) {plural=true}) {it=true}
  # What follows a verb, which may be a pronoun that is joined to it.
  object: "({thing:just_it}|[me] {thing})"
  article: el|la|los|las|mi[s]|nuestr(o|a)[s]
  the: |
    <article>
    (tod(o|a)s [<article>]|amb(o|a)s|cada) {all=true}
  place: "{place:place_name}|{place:storey}"
  storey: |
    abajo|planta baja|piso de abajo => downstairs
    arriba|planta (alta|de arriba)|piso de arriba => upstairs
  where: |
    (del|(de|en) [<article>]) <place>
    ([de] aquí|(de|en) esta habitación) {here=true}
    ((de|en) [toda] (la casa|casa)) {all=true}
  pl: "{plural=true}"
  s: s {plural=true}
  kind: |
    (luz|luces<pl>|iluminación<pl>) {kind=light}
    lámpara[<s>] {kind=lamp}
    ventilador[e<s>] {kind=fan}
    (interruptor[e<s>]|enchufe[<s>]) {kind=switch}
    (persiana[<s>]|estor[e<s>]) {kind=blind}
    cortina[<s>] {kind=curtain}
    toldo[<s>] {kind=shading}
    ventana[<s>] {kind=window}
    [puerta del] garaje {kind=garage}
    (portón|verja|cancela) {kind=gate}
    puerta[<s>] [(principal|de [la] entrada) {words+=front}|(trasera|de atrás) {words+=back}] {kind=door}
    (cerradura|cerrojo)[<s>] {kind=lock}
    (válvula[<s>]|agua|grifo) {kind=valve}
    <watering> {kind=sprinkler}
    termostato[<s>] {kind=thermostat}
    (calefacción {loosely=true}|radiador[e<s>]) {kind=heating}
    aire [acondicionado] {kind=cooling}
    [des]humidificador {kind=humidifier}
    (aspirador[a]|robot [aspirador]) {kind=vacuum}
    (música|canción|sonido|reproducción|reproductor) {kind=player}
    (altavoz|altavoces<pl>|radio) {kind=speaker}
    (tele[visión|visor]|tv) {kind=tv}
    escena {kind=scene}
    script {kind=script}
    alarma {kind=alarm}
    temperatura {kind=temperature}
    humedad {kind=humidity}
    [nivel de] (batería|pila)[<s>] {kind=battery}
    potencia {kind=power}
    consumo {kind=energy}
    [sensor de] movimiento {kind=motion}
    [detector de] humo {kind=smoke}
    calidad del aire {kind=aqi}

  generic: enchufe|interruptor|relé|inteligente|escena|modo
  leading_kind: |
    luz|luces => light
    lámpara => lamp
    ventilador => fan
    persiana[s]|estor => blind
    cortina[s] => curtain
    ventana => window
    puerta => door
    calefacción|radiador => heating
  watering: riego|aspersor[es]
  way_in: puerta[s]|portón|portal|verja|cancela|garaje|cerradura|cerrojo|portero|alarma
  side: |
    trasera => back rear
    principal|entrada|recibidor => front main entry entrance
  list_noun: lista
  hint: |
    frío|calor|helad(o|a)|grados => thermostat heating cooling fan temperature
    cargado|húmedo|seco => fan window humidifier humidity carbon_dioxide
    oscuro|oscuras|veo|leer|sol|deslumbra => light shading
    alt(o|a)|ruido|oigo|escuchar|volumen => player
    sucio|polvo|migas|limpia[r] => vacuum
    césped|plantas|jardín => sprinkler valve
    alguien => motion
  whole_house: tod(o|a)[s]|cada|amb(o|a)s|casa
  at_once: ahora [mismo]|ya

  later: "{time:time_phrase}"
  a_bit: un (poco|poquito) [más]|algo
  percent: "(%|por~ciento) {percent=true}"
  degrees: (°|grado[s]) [c] {of=temperature}
  amount: "[un] {amount:number} [<percent>|<degrees>]"
  level: |
    <amount>
    (máximo|tope) {amount=100} {percent=true}
    [la] mitad {amount=50} {percent=true}
    mínimo {amount=1} {percent=true}
  measure: |
    (brillo|intensidad) {of=brightness}
    volumen {of=volume}
    temperatura {of=temperature}
    posición {of=position}
    velocidad {of=speed}
    humedad {of=humidity}
  color: |
    roj(o|a)[s] => red
    naranja => orange
    amarill(o|a)[s] => yellow
    verde[s] => green
    azul[es] => blue
    morad(o|a)[s]|violeta => purple
    rosa => pink
    turquesa => cyan
    blanc(o|a)[s] => 4000
    blanco cálido => 2700
    blanco frío => 6000
  hvac_mode: |
    calor|calefacción => heat
    frío|refrigeración => cool
    auto[mático] => auto
  arm_mode: |
    ausente|fuera => away
    [en] casa => home
    noche => night
  setting: "<level>|[color] {color}|[modo] {mode:hvac_mode}"
  subject: |
    <object>
    [el|la] <measure> [(de|del|en|a|al) {thing}]
  set: pon[er|ga]|ajust(a[r]|e)|cambi(a[r]|e)|establece[r]|fija[r]|sub(e|ir)|baja[r]
  up_down: (sub(e|ir|a)|aumenta[r]){action=up}|(baj(a[r]|e)|reduc(e|ir)|disminu(ye|ir)){action=down}
  comparative: |
    más (luz|brillo|brillante|claro) {action=up} {of=brightness}
    (menos (luz|brillo)|más (tenue|oscuro)) {action=down} {of=brightness}
    más ((alto|fuerte) {usually=volume}|volumen {of=volume}) {action=up}
    ((más bajo|menos fuerte) {usually=volume}|menos volumen {of=volume}) {action=down}
    más (calor|caliente) {action=up} {of=temperature}
    más (frío|fresco) {action=down} {of=temperature}
    más rápido {action=up} {of=speed}
    más (lento|despacio) {action=down} {of=speed}
  music: "[la|algo de] (música|reproducción)"
  track: canción|pista|tema
  on_player: (en|de|del) {thing}
  no_music: "[la] (música|siguiente|anterior|canción (siguiente|anterior))|algo"
  deed: |
    <switching>|<adjusting>|<moving>|<securing>|<playing>|<cleaning>|<running>
  switching: |
    (enciend(e|a|as)|encender|prend(e[r]|a)|activ(a[r]|e)|conecta[r])~!(<music>)<object> {action=on}
    (apag(a[r]|ue[s])|desactiv(a[r]|e)|desconecta[r])~!(<music>)<object> {action=off}
    pon[er] !(<music>) {thing:appliance} {action=on}
  appliance: "!([<the>] (alarma|canción|temperatura)) [<the>] <kind> [<where>]"
  adjusting: |
    <set>~<subject> (a|al|en|de) <setting> [<on_player>] {action=set}
    pon[er]~<object> {color} {action=set}
    cambia[r] el color (de|del) {thing} a {color} {action=set}
    <subject> (a|al) <level> {action=set}
    <up_down>~[<a_bit>] !([<the>] (persiana|estor|toldo)[s]) <subject> [<a_bit>|<amount>]
    atenúa[r]~<object> [<a_bit>] {action=down} {of=brightness}
    [pon[er]~<object>] [un (poco|poquito)|algo] <comparative> [<on_player>]
  moving: |
    abr(e|ir|a|as)~<object> {action=open}
    (cierr(a|e[s])|cerrar)~<object> {action=close}
    (sub(e|ir) {action=open}|baja[r] {action=close}) !(!([<the>] (persiana|estor|toldo)[s])) {thing} {of=position}
    abr(e|ir)~<object> (a|al|hasta) <level> {action=set} {of=position}
  securing: |
    (bloque(a[r]|e)~<object>|(cierra|cerrar) (con llave {thing}|{thing} con llave)|echa[r] (la llave|el cerrojo) (a|de) {thing}) {action=lock}
    (cierra|cerrar) !(!([<the>] (cerradura|cerrojo)[s])) {thing} {action=lock}
    desbloque(a[r]|e)~<object> {action=unlock}
    arma[r]~<object> [en modo {mode:arm_mode}] {action=arm}
    desarma[r]~<object> {action=disarm}
  playing: |
    (pausa[r]~[<object>]|pon[er] en pausa {thing}) {action=pause} {bare=true}
    (reanuda[r]|continúa[r])~[<object>] {action=resume} {bare=true}
    (pon[er]|reproduc(e|ir)|enciende) <music> [<on_player>] {action=resume} {implied=player}
    (para[r]|detén|detener|apaga[r]|quita[r]) <music> [<on_player>] {action=stop} {implied=player}
    ([pon|pasa a] [la] (siguiente [<track>]|<track> siguiente)|(salta[r]|pasa[r]) (esta|la|de) <track>) [<on_player>] {action=next} {bare=true}
    [pon|vuelve a] [la] ([<track>] anterior|anterior <track>) [<on_player>] {action=previous} {bare=true}
    silencia[r]~[<object>] {action=mute} {bare=true}
    (quita[r] el silencio|reactiva[r] el sonido) [<on_player>] {action=unmute}
    (reproduc(e|ir) [(música|algo) de|la canción|el álbum]|pon[er|me] ((música|algo|canciones) de|la canción|el álbum)) !(<no_music>) {query:text} [en {thing}] {action=play} {implied=player}
  cleaning: |
    (pasa[r] (la aspiradora|el aspirador)|empieza a (aspirar|limpiar)|aspira[r]) {action=start} {implied=vacuum}
    ((manda[r]|envía[r]|devuelve) {thing}|{thing} vuelve) a (la|su) (base|estación) {action=dock}
  running: |
    (inicia[r]|ejecuta[r]|arranca[r]|pon[er] en marcha)~<object> {action=start}
    (activa[r]|ejecuta[r]|pon[er]) (la escena {only=scene}|el script {only=script}) {thing} {action=on}
    (para[r]|detén|detener)~!(<music>)<object> {action=stop}

  state: |
    (encendid|prendid|activad)(o|a)[s] => on
    (apagad|desactivad)(o|a)[s] => off
    abiert(o|a)[s] => open
    cerrad(o|a)[s] => closed
    bloquead(o|a)[s]|cerrad(o|a)[s] con llave => locked
    desbloquead(o|a)[s] => unlocked
    (baj|agotad)(o|a)[s] => low
    funcionando|en marcha => running
    sonando|reproduciendo => playing
    en pausa => paused
    armada => armed
    en casa => home
  be: está[n]
  still: "[todavía|aún|ya]"
  every: "!(tod(o|a)s) {thing}|!(!(tod(o|a)s)) {thing} {form=every}"
  query: |
    [si] (<be> <still> (<every> <still> {is:state}|{is:state} <every>)|<every> <be> <still> {is:state})
    hay (algun(a|o)[s]|algún) {thing} {is:state} {form=any}
    hay {thing} {is:state} {form=any}
    ((qué|cuáles) {form=which}|cuánt(o|a)s {form=count}) {thing} (<be>|hay) {is:state}
    cuánt(o|a)s {thing} (hay|tengo) {form=count}
    (cuál es el estado (de|del)|cómo <be>) {thing}
    cuál es {thing} {measured=true}
    (qué temperatura (hace|hay|tiene)|cuántos grados (hace|hay)) ([en] {thing}|dentro) {implied=temperature}
    (qué|cuánta) humedad hay [en] {thing} {implied=humidity}
    cuánta batería (tiene|le queda (a|al)) {thing} {implied=battery}
    a (qué|cuánto) [<measure>] está {thing}
    hay alguien en {thing} {implied=motion} {is=detected} {form=any}
    qué [canción] (suena|está sonando) [<on_player>] {implied=player}
  list: "[<article>] [lista [de]] {list:list_name}"
  list_name: "!(<article>|lista) <name_word>..."

replies:
  not_connected: Para controlar tu casa, conecta Home Assistant en la página Home del panel.
  unreachable: Ahora mismo no llego a Home Assistant, así que no le he enviado nada.
  token_refused: Home Assistant ya no acepta mi token, así que dame uno nuevo en la página Home del panel.
  not_admin: Home Assistant solo muestra lo expuesto a un administrador, así que dame el token de uno en la página Home del panel.
  test_failed: >-
    {trouble, select, token_refused {Home Assistant ha rechazado ese token.} not_admin {Ese token no es de un administrador.}
    other {Ningún Home Assistant responde en {address}.}}
  test_passed: Home Assistant {version} ha respondido. Hay {devices} dispositivos expuestos a Assist, en {areas} áreas.

  state: >-
    {word, select, on {encendido} off {apagado} open {abierto} closed {cerrado} opening {abriéndose} closing {cerrándose}
    locked {bloqueado} unlocked {desbloqueado} locking {bloqueándose} unlocking {desbloqueándose} jammed {atascado}
    playing {reproduciendo} paused {en pausa} idle {inactivo} standby {en espera} muted {en silencio} cleaning {limpiando}
    docked {en la base} returning {volviendo a la base} heat {en modo calor} cool {en modo frío} heat_cool {en automático}
    auto {en automático} dry {deshumidificando} fan_only {ventilando} armed {armado} arming {armándose} disarmed {desarmado}
    detected {detecta algo} triggered {disparado} clear {no detecta nada} low {bajo} running {en marcha} home {en casa} not_home {fuera}
    unavailable {no disponible} unknown {desconocido} other {{raw}}}
  is: "{names}: {state}."
  at_level: al {amount}
  at_volume: volumen al {amount}
  reads: a {amount}
  set_to: ajustado a {amount}
  more: "{count} más"
  others: Hay {count} más.
  "yes": Sí.
  "no": No.
  none_is: Ninguno está {state}.
  count_is: "{count} de {total}."
  there_are: Hay {count}.
  is_in: "{name} está en {area}."
  is_nowhere: "{name} no tiene área en Home Assistant."
  now_playing: "Suena «{title}»{artist, select, none {} other { de {artist}}}."
  ran: He iniciado {names}.
  skipped: "{action, select, next {Siguiente pista.} other {Pista anterior.}}"
  found: He encontrado «{title}».
  nothing_found: No he encontrado nada que reproducir para «{query}».

  silent: "{names} no {count, plural, one {ha} other {han}} respondido."
  refused: Home Assistant ha informado de un error de {names}.
  unavailable: "{names} no {count, plural, one {está disponible} other {están disponibles}}."
  cannot: "{names} no {count, plural, one {puede} other {pueden}} hacer eso."
  out_of_range: "{names} solo admite de {least} a {most}."
  changed_since: "{names} {count, plural, one {ha} other {han}} cambiado desde entonces, así que lo dejo como está."
  gone: Home Assistant ya no expone ese dispositivo a Assist.
  now_opens: Eso puede abrir una puerta o una cerradura, así que no lo he hecho. Pídemelo otra vez y te preguntaré antes.
  no_such: No conozco ningún dispositivo llamado «{words}».
  no_such_but: No conozco ningún dispositivo llamado «{words}». Lo más parecido es {names}.
  what_value: ¿A cuánto lo pongo?
  which: ¿Cuál, {options}?
  which_room: ¿En qué habitación, o cuál?
  too_many: Son {count} dispositivos, y cambio como mucho {most} a la vez. ¿Qué habitación o planta?
  lock_all: ¿Bloqueo {names}?

  to_do: >-
    {action, select, on {encender {names}} off {apagar {names}} set {poner {names} a {value}} up {subir {names}} down {bajar {names}}
    open {abrir {names}} close {cerrar {names}} lock {bloquear {names}} unlock {desbloquear {names}} start {iniciar {names}}
    stop {parar {names}} pause {pausar {names}} resume {reanudar {names}} next {pasar de pista en {names}}
    previous {volver una pista en {names}} mute {silenciar {names}} unmute {quitar el silencio de {names}}
    play {reproducir «{value}» en {names}} dock {enviar {names} a la base} arm {armar {names}} other {desarmar {names}}}
  to_put_back: dejar {names} como antes
  planned: Voy a {what} {when}.
  in_time: dentro de {duration}
  at_time: a las {time}
  cancelled: No voy a {what}.
  already_so: "{now} ¿Debo {what} dentro de {length}?"
  shall_cancel: Aún tengo que {what}. ¿Lo cancelo?
  shall_i: ¿Quieres {what}?
  nothing_planned: No hay ningún cambio programado en tus dispositivos.
  cannot_plan: Solo puedo programarlo con un plazo de hasta una semana, o para la próxima vez que sea esa hora. Para repetirlo, crea una rutina.
  too_many_plans: Ya hay {most} cambios programados, que es el máximo. Cancela uno primero.
  was_to: Tenía que {what}.
  missed: Tenía que {what}, pero no estaba en marcha a esa hora, así que lo he dejado.

  list_has: "{count, plural, =0 {No hay nada en {list}.} one {En {list} hay {items}.} other {En {list} hay # elementos: {items}.}}"
  not_on_list: «{item}» no está en {list}.
  listed: >-
    {action, select, add {He añadido {items} a {list}.} remove {He quitado {items} de {list}.} complete {He tachado {items} de {list}.}
    other {He vuelto a poner {items} en {list}.}}
  to_list: >-
    {action, select, add {añadir {items} a {list}} remove {quitar {items} de {list}} complete {tachar {items} de {list}}
    other {volver a poner {items} en {list}}}
  day_called: "las tareas de Home Assistant"
  day_due: "Para hoy: {items}."
  day_count: "En Home Assistant {count, plural, one {vence una tarea} other {vencen # tareas}}."
