# Dutch word lists for word searches. A language model wrote them, and their spelling is checked against Debian's dictionaries.
animals:
  title: Dieren
  children: true
  words: >-
    leeuw, tijger, beer, wolf, zebra, giraf, aap, kameel, olifant, gorilla, panda, koala, kangoeroe,
    hert, eekhoorn, egel, bever, otter, lynx, poema, jaguar, hyena, vos, muis, kat, hond, schildpad,
    krokodil, slang, das, lama, haas, mol, neushoorn
farm:
  title: Op de boerderij
  children: true
  words: >-
    koe, stier, kalf, paard, veulen, schaap, lam, geit, ezel, varken, big, haan, kuiken, eend, gans,
    konijn, stal, schuur, tractor, hooi, stro, tarwe, maïs, ploeg, oogst, weiland, hek, wol, melk,
    boer, kudde, akker, erf, kaas, kruiwagen
fruit:
  title: Fruit
  children: true
  words: >-
    appel, peer, banaan, citroen, druif, aardbei, kers, meloen, ananas, kiwi, mango, vijg, braam,
    perzik, abrikoos, mandarijn, framboos, bosbes, dadel, guave, papaja, lychee, nectarine, limoen,
    kokosnoot, aalbes, kruisbes, avocado, olijf, rozijn, krent, pomelo, mispel, vlierbes, morel,
    kaki
colours:
  title: Kleuren en verven
  children: true
  words: >-
    rood, blauw, groen, geel, oranje, paars, roze, bruin, wit, zwart, grijs, lila, goud, zilver,
    turkoois, beige, oker, violet, indigo, purper, brons, crème, bont, licht, donker, kwast,
    penseel, palet, verf, potlood, krijt, viltstift, papier, mengen, tint
school:
  title: Op school
  children: true
  words: >-
    boek, potlood, gum, liniaal, tafel, stoel, klas, kaart, krijt, papier, plein, schrift, rugzak,
    etui, schaar, lijm, huiswerk, cijfer, lezen, schrijven, rekenen, letter, tekenen, passer, les,
    dictee, leerling, pen, bord, juf, meester, pauze, rapport, toets, atlas, vakantie
weather:
  title: Het weer
  children: true
  words: >-
    zon, wolk, wind, sneeuw, hagel, mist, bliksem, donder, onweer, ijzel, kou, hitte, bries, dauw,
    rijp, vorst, orkaan, tornado, plas, druppel, vlok, hemel, bui, storm, paraplu, nat, droog,
    klimaat, warm, koel, nevel, dooi, zwoel, ijspegel, graden
space:
  title: De ruimte
  children: true
  words: >-
    zon, maan, ster, aarde, Mars, Venus, Mercurius, Jupiter, Saturnus, Neptunus, Pluto, komeet,
    planeet, raket, krater, meteoor, Melkweg, satelliet, baan, sonde, helm, kosmos, heelal, eclips,
    astronaut, nevel, hemel, nacht, licht, ring, capsule, telescoop, ruimtepak, universum
sea:
  title: De zee
  children: true
  words: >-
    walvis, haai, dolfijn, zeehond, kwal, krab, octopus, inktvis, kreeft, koraal, zeewier, golf,
    strand, zand, eiland, kust, vloed, haven, boot, anker, zeil, vuurtoren, zout, parel, schelp,
    tonijn, haring, meeuw, duiker, matroos, baai, duin, schip, zeester, oester, garnaal
body:
  title: Mijn lichaam
  children: true
  words: >-
    hoofd, haar, oog, oor, neus, mond, tand, tong, lip, kin, wang, keel, nek, schouder, arm, hand,
    vinger, nagel, rug, been, knie, voet, enkel, hiel, hart, long, maag, huid, spier, wimper, duim,
    heup, hersenen, pols, buik, teen
family:
  title: Mijn familie
  children: true
  words: >-
    moeder, vader, mama, papa, oma, opa, broer, zus, oom, tante, neef, nicht, zoon, dochter, baby,
    kind, ouders, tweeling, zwager, gezin, familie, thuis, liefde, bruiloft, geboorte, knuffel,
    feest, foto, bezoek, peuter, kleuter, tiener, samen, logeren, uitje
kitchen:
  title: In de keuken
  words: >-
    pan, oven, vork, mes, lepel, bord, kopje, glas, karaf, vergiet, rasp, deksel, garde, mixer,
    theepot, gootsteen, schort, trechter, dienblad, servet, vijzel, spatel, blikopener,
    kurkentrekker, waterkoker, kom, recept, weegschaal, koelkast, fornuis, magnetron, snijplank,
    zeef, aanrecht, kaasschaaf, broodrooster
garden:
  title: In de tuin
  words: >-
    gazon, heg, hek, boom, bloem, zaad, aarde, schep, hark, vijver, bank, mest, gieter, kruiwagen,
    tuinslang, kas, compost, struik, knop, wortel, blad, slak, bij, terras, fontein, moestuin,
    klimop, schoffel, snoeischaar, grasmaaier, pad, vlinder, prieel, onkruid, schutting
music:
  title: Muziek
  words: >-
    viool, fluit, harp, hobo, tuba, orgel, piano, gitaar, trompet, trombone, trommel, klarinet,
    saxofoon, lied, koor, opera, maat, noot, melodie, ritme, concert, orkest, symfonie, sopraan,
    tenor, refrein, sonate, drumstel, dirigent, partituur, cello, accordeon, hoorn
travel:
  title: Op reis
  words: >-
    koffer, paspoort, hotel, trein, bus, taxi, veerboot, vliegtuig, station, luchthaven, ticket,
    bagage, vakantie, strand, eiland, visum, douane, grens, route, bestemming, vertrek, aankomst,
    kaart, souvenir, camera, museum, cruise, gids, herberg, toerist, boeking, vlucht, perron,
    excursie, rugzak, snelweg
sports:
  title: Sport
  words: >-
    voetbal, tennis, golf, judo, karate, boksen, roeien, zeilen, skiën, surfen, worstelen, schermen,
    zwemmen, duiken, klimmen, handbal, rugby, basketbal, hockey, wielrennen, atletiek, turnen,
    marathon, schaatsen, korfbal, volleybal, estafette, medaille, beker, trainer, stadion, team,
    toernooi, racket, doel, record
trees:
  title: Bomen
  words: >-
    eik, beuk, berk, linde, esdoorn, els, iep, spar, den, lariks, wilg, populier, ceder, palm,
    kastanje, acacia, cipres, walnoot, hazelaar, taxus, olijfboom, appelboom, kersenboom, plataan,
    eucalyptus, sequoia, laurier, baobab, perenboom, lijsterbes, meidoorn, vlier, hulst, magnolia,
    jeneverbes, abeel
flowers:
  title: Bloemen
  words: >-
    roos, tulp, anjer, lelie, dahlia, papaver, viooltje, narcis, hyacint, orchidee, zonnebloem,
    margriet, lavendel, sering, geranium, begonia, petunia, gladiool, hortensia, anemoon, chrysant,
    jasmijn, iris, aster, korenbloem, pioen, krokus, lotus, madeliefje, boterbloem, sneeuwklokje,
    fresia, gerbera, lupine, kamille, klaver
birds:
  title: Vogels
  words: >-
    merel, mus, duif, raaf, kraai, ekster, uil, arend, valk, gier, buizerd, ooievaar, kraanvogel,
    zwaan, eend, gans, meeuw, leeuwerik, zwaluw, nachtegaal, roodborst, koolmees, kanarie, papegaai,
    toekan, kolibrie, pinguïn, flamingo, pelikaan, fazant, specht, kievit, grutto, vink, pauw
jobs:
  title: Beroepen
  words: >-
    arts, kok, bakker, schilder, metselaar, piloot, leraar, rechter, advocaat, kapper, tuinman,
    timmerman, slager, boer, agent, verpleger, architect, ingenieur, elektricien, monteur, verkoper,
    ober, matroos, visser, actrice, postbode, journalist, herder, gids, schrijver, fotograaf,
    loodgieter, apotheker, notaris, chauffeur, smid
tools:
  title: Gereedschap
  words: >-
    hamer, tang, zaag, vijl, schaaf, boor, beitel, bijl, spijker, schroef, moer, kwast, plamuurmes,
    troffel, waterpas, duimstok, steeksleutel, aambeeld, schaar, werkbank, ladder, schop, koevoet,
    winkelhaak, schuurpapier, priem, rasp, houweel, bout, plug, lijmklem, rolmaat, guts, pincet,
    nietmachine, verfroller
clothes:
  title: Kleding
  words: >-
    broek, hemd, rok, jurk, jas, vest, mantel, sjaal, pet, hoed, sok, maillot, laars, sandaal, trui,
    riem, handschoen, jeans, pyjama, badpak, pantoffel, poncho, cape, baret, blouse, colbert,
    schort, overall, bikini, klomp, want, kous, vlinderdas, sjerp
vegetables:
  title: Groenten
  words: >-
    wortel, komkommer, tomaat, erwt, boon, linze, prei, maïs, pompoen, raap, sla, sjalot, aardappel,
    paprika, courgette, broccoli, bloemkool, selderij, asperge, venkel, radijs, biet, artisjok,
    andijvie, waterkers, witlof, knoflook, pastinaak, spruitjes, boerenkool, rucola, postelein,
    rabarber, peultjes, taugé
baking:
  title: Bakken
  words: >-
    meel, suiker, boter, gist, deeg, eieren, melk, zout, kaneel, honing, oven, bakvorm, taart, cake,
    koekje, brood, vanille, cacao, amandel, glazuur, beslag, croissant, kneden, garde, chocolade,
    recept, slagroom, karamel, zeef, rozijn, bakpoeder, speculaas, wafel, vlaai, bloem
camping:
  title: Kamperen
  words: >-
    tent, haring, grondzeil, touw, bos, meer, kano, kaart, kompas, rugzak, slaapzak, luchtbed,
    kampvuur, zaklamp, lantaarn, caravan, camper, gasbrander, klapstoel, koelbox, barbecue, hout,
    mug, natuur, rivier, deken, verrekijker, proviand, wandeling, hangmat, scheerlijn, lucifer,
    veldfles, zakmes, luifel, hengel
