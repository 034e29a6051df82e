# How each language is spelt in a word search.
#
# letters: how often each comes up in 10,000 letters of running text.
# drops_accents: whether a letter that is not listed loses its accent in the grid. English keeps
#   them, since its lists with accents are mostly those of a language lesson.
# rude: words that must never turn up by accident. Those of English count in every language, and a
#   word stands for all that contain it.
en:
  letters: {A: 817, B: 149, C: 278, D: 425, E: 1270, F: 223, G: 202, H: 609, I: 697, J: 15, K: 77, L: 403, M: 241,
            N: 675, O: 751, P: 193, Q: 10, R: 599, S: 633, T: 906, U: 276, V: 98, W: 236, X: 15, Y: 197, Z: 7}
  drops_accents: false
  rude: >-
    anal anus arse ass bastard bitch bollock boner boob bugger bum butt chink clit cock coon crap cum cunt dago damn
    dick dildo dyke fag fanny fart fck feck fuc fuk gook hell hitler homo horny jap jew jizz kike kill kkk knob milf
    minge nazi negro nigg nipple nude orgasm orgy paki pedo pee penis pimp piss poo porn prick pube pussy queer rape
    rapist retard scrotum semen sex shag shit slag slut smut sperm spic spunk suck tit tosser tranny turd twat vagina
    vulva wank whor willy wog wop wtf xxx
de:
  letters: {A: 600, B: 189, C: 300, D: 508, E: 1640, F: 166, G: 301, H: 460, I: 755, J: 27, K: 130, L: 344, M: 253,
            N: 978, O: 255, P: 75, Q: 2, R: 700, S: 780, T: 615, U: 410, V: 80, W: 189, X: 3, Y: 4, Z: 113,
            Ä: 56, Ö: 35, Ü: 70}
  drops_accents: true
  rude: >-
    arsch bums depp fick fotze furz geil hoden hure idiot jude kack kanake kotz möse muschi neger nutte pimmel puff
    scheide scheiss schlampe schwanz schwuchtel schwul spast tunte vögeln wichs
es:
  letters: {A: 1253, B: 142, C: 468, D: 586, E: 1368, F: 69, G: 101, H: 70, I: 625, J: 44, K: 2, L: 497, M: 315,
            N: 671, Ñ: 31, O: 868, P: 251, Q: 88, R: 687, S: 798, T: 463, U: 393, V: 90, W: 1, X: 22, Y: 90, Z: 52}
  drops_accents: true
  rude: >-
    ano cabron caca caga carajo chinga chocho cojon coño culo folla gilipolla hostia idiota joder joto mamada mamon
    marica mear mierda moco ojete paja pedo pendej pene picha pija pito polla puta puto semen sudaca teta verga zorra
fr:
  letters: {A: 815, B: 95, C: 330, D: 367, E: 1715, F: 107, G: 90, H: 75, I: 755, J: 55, K: 5, L: 546, M: 297,
            N: 710, O: 560, P: 280, Q: 136, R: 660, S: 795, T: 724, U: 635, V: 163, W: 5, X: 40, Y: 25, Z: 15}
  drops_accents: true
  rude: >-
    baise batard bite bordel bougnoul branl caca chatte chiant chier chiotte con couille cul encul fesse foutre garce
    gouine merde negre nichon nique pede pine pipi putain pute salaud salop suce tapette viol youpin zizi zob
nl:
  letters: {A: 749, B: 158, C: 124, D: 593, E: 1891, F: 81, G: 340, H: 238, I: 650, J: 146, K: 225, L: 357, M: 221,
            N: 1003, O: 606, P: 157, Q: 1, R: 641, S: 373, T: 679, U: 199, V: 285, W: 152, X: 4, Y: 4, Z: 139}
  drops_accents: true
  rude: >-
    aars debiel drol eikel flikker geil godver hoer jood kak kanker klootzak klote kont kut lul mongool neger neuk
    nikker piemel pijpen pik pis poep reet schijt seks slet stront teef tering tiet trut tyfus
