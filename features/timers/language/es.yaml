sentences:
  start: |
    <lead> [<set>] [<a>] <timer> [<lasting>] <length> [<called>]
    <lead> [<set>] [<a>] <timer> (<called>|{name}) [<lasting>] <length>
    <lead> <set> [<a>] <timer> [<called>]
    nuev(o|a) <timer>
    (cronometra[r]|cuenta|temporiza[r]) <length> [<called>]
    avísame cuando (pasen|hayan pasado) <length>
  another: <lead> [<set>] (otr(o|a)|uno [más]) (de|para) (<length>|{count:whole})
  longer: y <length>
  naming: (<naming>|para [<the>]) {name}
  correction: <correction> [de] (<length>|{count:whole})
  status: |
    [<asking>] <how_long> [le|les] <remains> (a|al|en|de|del|para) <it>
    [<asking>] <how_long> [me|nos] <remains> {vague=true}
    [<asking>] <how_long> <remains> para que (acabe|termine|suene) <it>
    [<asking>|<what_is>] [el] (estado|tiempo restante) [de|del|en|para] <the_timer>
    [<asking>] cuándo (acaba|termina|suena|finaliza) <it>
    (cómo (va[n]|está[n])|muestra|muéstrame|comprueba|consulta[r]) <the_timer>
    sigue <the_timer> [en marcha|activo]
    [<asking>] (qué|cuántos) <timers> (tengo|hay) [activos|puestos|en marcha]
    (hay|tengo) (algún|alguna|un[a]) <timer> [activ(o|a)|puest(o|a)|en marcha]
  extend: |
    <lead> <add> <more> (a|al|en) <it>
    <lead> pon[le|er] <length> más (a|al|en) <it>
    <lead> pon[er] <length> (a|al|en) <the_timer> {or_start=true}
    <lead> <add> (a|al) <it> <more>
    <lead> <increase> <it> [en|por|con] <more>
    <lead> <increase> [en] <more> [a|al] <it>
    ((<add>|<increase>) <more>|<length> más) {vague=true}
  shorten: |
    <lead> <take> <length> (a|al|de|del|en) <it>
    <lead> <take> (a|al|de|del) <it> <length>
    <lead> <reduce> <it> [en|por] <length>
    <lead> <reduce> [en] <length> [a|al|de|del] <it>
    ((<take>|<reduce>) <length>|<length> menos) {vague=true}
  pause: |
    <lead> (paus(a|ar|e|á)|suspend(e|er|a)|congela[r]|interrump(e|ir|a)) <it>
    <lead> <halt> <one_timer>
    <lead> (pon[er]|ponga) (en pausa <it>|<it> en pausa)
    páusal(o|a) {pronoun=true}
  resume: |
    <lead> (reanud(a|ar|e)|continú(a|ar|e) [con]|retom(a|ar|e)|reactiv(a|ar|e)|(sigue|seguir) con) <it>
    (reanúda|continúa)l(o|a) {pronoun=true}
  restart: (vuelve a (poner|iniciar)|inicia|arranca) (el|la|mi) <kind> [otra vez|de nuevo]
  cancel: |
    <lead> <cancel> <the_timer>
    <lead> <halt> <all_timers>
    (cancéla|bórra|elimína|quíta|anúla)l(o|a) {pronoun=true}
  snooze: <snoozing> [<it>] [<more>]
  dismiss: <dismissal>

answers:
  timer_length: "[de|para|por|unos|que sea[n] [de]] <length>"
  timer_which: "[<the>] [<timer>] [de [<the>]|del|para [<the>]] {name:which}"

rules:
  timer: temporizador|cuenta (atrás|regresiva)|cronómetro|timer|minutero
  timers: temporizadores|cuentas (atrás|regresivas)|cronómetros|timers
  the: el|la|los|las|mi[s]|nuestr(o|a)[s]
  a: (un[a]|<the> {definite=true}|otr(o|a)) [nuev(o|a)|segund(o|a)]|nuev(o|a)
  lead: "[y|también] [<want_to>]"
  set: <set_verb> {verb=true}
  set_verb: |
    pon[er][me]|ponga[s]|inici(a|ar|e|es)|comienza|comenzar|comience|empieza|empezar|empiece|cre(a|ar|e)|establec(e|er)
    establezca|program(a|ar|e)|activ(a|ar|e)|configur(a|ar|e)|arranca[r]|fija[r]|haz[me]|dame|añad(e|ir)|<wish>
  lasting: de|para|por|en|dentro de|a|durante|con
  naming: llamad(o|a)|denominad(o|a)|(con [el]|de) nombre [de]|que se llam(e|a)|y llámal(o|a)
  called: (<naming>|(para|de) [<the>]|del) {name}
  length: "{seconds:duration}"
  more: "[otr(o|a)s] <length> [más]|otr(o|a) {seconds:time_unit} [más]"
  how_long: cuánto [tiempo]|cuántos (minutos|segundos)|qué [tiempo]
  remains: queda[n]|falta[n]|resta[n]
  add: (añad(e|ir|a)|agreg(a|ar|ue)|sum(a|ar|e))[le]|dale
  increase: aument(a|ar|e)|increment(a|ar|e)|alarg(a|ar|ue)|ampli(a|ar|e)|extiende|extender|prolonga[r]
  take: (quit(a|ar|e)|rest(a|ar|e)|saca[r]|descuenta|descontar|elimina[r])[le]
  reduce: reduc(e|ir)|reduzca|disminu(ye|ir|ya)|acort(a|ar|e)|decrementa[r]|recorta[r]
  halt: par(a|ar|e)|detén|detener|detenga
  cancel: cancel(a|ar|e)|elimin(a|ar|e)|borr(a|ar|e)|quit(a|ar|e)|anul(a|ar|e)|desactiv(a|ar|e)|apag(a|ar|ue)|termin(a|ar|e)|finaliza[r]
  lengthen: <add>|<increase>
  snoozing: pospón[lo|la]|posponer|aplaza[r|lo|la]
  verb: <timer>|<timers>|<set>|<cancel>|<halt>|pausa[r]|nombre|actual|restante|marcha

  description: |
    {seconds:duration}
    {place:ordinal}
    últim(o|a) {place=-1}
    (tod(o|a)s|amb(o|a)s) {all=true}
    pausad(o|a) {state=paused}
  which: "!(tod(o|a)s|amb(o|a)s) <description>|{name}"
  placed: "{place:ordinal}|últim(o|a)"
  kind: |
    <timer> [actual|<called>|{name}|de [los|las] {name:typed_length}|(para|por) {lasting:duration}]
    {name:placed} <timer>
  typed_length: <length>
  one_timer: "[<the>|es(e|a)|est(e|a)] <kind>"
  all_timers: "[tod(o|a)s|amb(o|a)s] [<the>] [dos] <timers> {name=all}"
  the_timer: <one_timer>|<all_timers>
  unsaid: <the> {name} {unsaid=true}
  it: <the_timer>|<unsaid>

replies:
  kind: "{named, select, true {{name}} other {{attribute}}}"
  label: temporizador de {kind}
  the: el {label}
  twin: "{kind} (tiempo restante: {left})"
  no_time: 0 segundos
  done: Tu {label} ha terminado.
  started: Temporizador de {named, select, true {{name}, } other {}}{length}, en marcha.
  status: >-
    El {label} {state, select, ringing {ha terminado} paused {está en pausa. Tiempo restante: {left}} other {termina en {left}}}.
  changed: >-
    El {label} {state, select, paused {sigue en pausa. Tiempo restante: {left}} other {termina ahora en {left}}}.
  paused: "He pausado el {label}. Tiempo restante: {left}."
  resumed: He reanudado el {label}. Termina en {left}.
  already: El {label} ya está {state, select, running {en marcha} paused {en pausa} other {sonando}}.
  cancelled: He cancelado el {label}.
  stopped: He parado {timers}.
  none: No hay ningún temporizador.
  gone: Ese temporizador ya no existe.
  none_ringing: No está sonando ningún temporizador.
  which: "¿Qué temporizador: {options}?"
  no_such: No hay ningún temporizador «{name}», solo {timers}.
  near: No hay ningún temporizador «{name}». ¿Quieres decir el {label}?
  too_short: Un temporizador dura al menos un segundo.
  too_long: Un temporizador dura como mucho {longest}.
  too_much: "{status} No puedo quitarle tanto."
  too_many: Ya hay {count} temporizadores. Cancela uno primero.
  name_too_long: El nombre de un temporizador puede tener {count} caracteres como mucho.
  name_reserved: Un temporizador no puede llamarse «{name}».
  name_taken: "{status} Cancélalo primero o usa otro nombre."
  not_ringing: Solo puedo posponer un temporizador mientras suena. {status}
  undo_timer: temporizador {named, select, true {«{name}»} other {de {length}}}
  undo_gone: He quitado el {timer}.
  undo_back: >-
    El {timer} vuelve a estar como antes{state, select, ringing { y ha terminado} paused {, en pausa. Tiempo restante: {left}} other {. Tiempo restante: {left}}}.
  shall_start: poner un temporizador{name, select, none {} other { llamado {name}}}{length, select, none {} other { de {length}}}
  shall_cancel: cancelar el temporizador{name, select, none {} other { {name}}}
