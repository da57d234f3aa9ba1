# A star stands for the rest of a word.

# A fact with one of these is kept out of the profile. So is one that has the form of a code, or means something like one.
secret:
  en:
    [
      "*password*",
      "*passphrase*",
      "*passcode*",
      passkey,
      "*code",
      "*codes",
      pin,
      pins,
      combination,
      combo,
      login,
      credentials,
      secret*,
      security answer,
      security question,
      maiden name,
      recovery,
      seed phrase,
      token,
      api key,
      ssn,
      iban,
      number,
      id,
    ]
  de: ["*passwort*", "*passwört*", "*kennwort*", geheim*, "*kombination", "*nummer", zugangsdaten, "*losung", tan, puk]
  es:
    [
      contraseña*,
      contrasena*,
      clave,
      claves,
      código*,
      codigo*,
      combinación,
      secreto,
      secreta,
      número,
      numero,
      dni,
      nie,
      curp,
    ]
  fr: [mot de passe, mots de passe, phrase de passe, mdp, combinaison, identifiant*, numéro]
  others:
    [
      senha*,
      palavra-passe,
      "*wachtwoord*",
      codice,
      parola*,
      "*lösenord*",
      "*passord*",
      "*adgangskode*",
      "*salasana*",
      hasło,
      heslo,
      jelsz*,
      şifre*,
      kod,
      kode,
      парол*,
      код,
      пин*,
      κωδικ*,
      "*密码*",
      "*密碼*",
      "*口令*",
      "*パスワード*",
      "*暗証*",
      "*비밀번호*",
      "*암호*",
      "*รหัส*",
      "*पासवर्ड*",
      "*كلمة المرور*",
      "*كلمة السر*",
      "*סיסמ*",
      mật khẩu,
      kata sandi,
    ]

# A request with one of these is also shown what the recalled facts replaced.
past:
  en: [old, older, previous*, former*, earlier, before, used to, use to, original*, prior, last]
  de: [alt, alte*, früher*, vorher*, vorige*, bisherig*, ehemalig*, ursprünglich*, damals, davor, zuvor, letzte*]
  es: [antigu*, anterior*, antes, viej*, previ*, original*, solía, vivía]
  fr: [ancien*, précédent*, avant, auparavant, autrefois, vieux, vieille, habitais]
