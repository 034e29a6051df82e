# German word lists for word searches. A language model wrote them, and their spelling is checked against Debian's dictionaries.
animals:
  title: Tiere
  children: true
  words: >-
    Bär, Kamel, Löwe, Tiger, Affe, Zebra, Wolf, Fuchs, Hase, Igel, Reh, Elch, Luchs, Dachs, Biber,
    Otter, Maus, Frosch, Elefant, Nashorn, Nilpferd, Krokodil, Känguru, Gorilla, Leopard, Hirsch,
    Hamster, Faultier, Maulwurf, Lama, Eidechse, Antilope
farm:
  title: Auf dem Bauernhof
  children: true
  words: >-
    Kuh, Kalb, Pferd, Fohlen, Schaf, Lamm, Ziege, Esel, Huhn, Hahn, Küken, Ente, Gans, Schwein,
    Ferkel, Stall, Traktor, Heu, Stroh, Acker, Weide, Zaun, Pflug, Ernte, Milch, Bauer, Futter,
    Weizen, Hafer, Mais, Wolle, Trog, Silo, Anhänger, Getreide
fruit:
  title: Obst und Früchte
  children: true
  words: >-
    Apfel, Birne, Banane, Kirsche, Orange, Zitrone, Melone, Traube, Ananas, Feige, Dattel, Quitte,
    Pfirsich, Aprikose, Erdbeere, Himbeere, Brombeere, Blaubeere, Mandarine, Nektarine, Zwetschge,
    Kokosnuss, Olive, Rosine, Holunder, Hagebutte, Avocado, Mandel, Walnuss, Kern, Saft, Schale,
    Haselnuss, Sanddorn, Obst, Kompott
colours:
  title: Farben und Malen
  children: true
  words: >-
    rot, blau, grün, gelb, orange, lila, rosa, braun, schwarz, weiß, grau, türkis, violett, beige,
    golden, silbern, bunt, hell, dunkel, ocker, oliv, blass, Pinsel, Farbe, Palette, Kreide, Tusche,
    Filzstift, Papier, Klecks, mischen, leuchtend, Leinwand
school:
  title: In der Schule
  children: true
  words: >-
    Heft, Buch, Tafel, Kreide, Lineal, Füller, Pause, Klasse, Lehrerin, Schüler, Ranzen, Schere,
    Kleber, Papier, Pinsel, Stuhl, Tisch, Note, Zeugnis, Ferien, Diktat, Aufsatz, lesen, rechnen,
    schreiben, Sport, Musik, Zirkel, Atlas, Globus, Bleistift, Schulhof, Turnhalle, Spitzer, Aufgabe
weather:
  title: Das Wetter
  children: true
  words: >-
    Sonne, Wolke, Wind, Sturm, Schnee, Hagel, Nebel, Blitz, Donner, Frost, Hitze, Kälte, Tau, Reif,
    Orkan, Brise, Schauer, Gewitter, Pfütze, Tropfen, Flocke, Glatteis, Eiszapfen, Himmel, Schirm,
    warm, kühl, nass, trocken, schwül, heiter, Tornado, Dunst, Klima
space:
  title: Im Weltall
  children: true
  words: >-
    Sonne, Mond, Stern, Erde, Mars, Venus, Merkur, Jupiter, Saturn, Neptun, Pluto, Komet, Planet,
    Rakete, Krater, Meteor, Galaxie, Astronaut, Satellit, Teleskop, Weltall, Kosmos, Orbit, Sonde,
    Kapsel, Helm, Start, Landung, Raumanzug, Asteroid, Himmel, Nacht, Licht, Universum, Umlauf
sea:
  title: Am Meer
  children: true
  words: >-
    Wal, Hai, Delfin, Robbe, Qualle, Krabbe, Krake, Hummer, Muschel, Koralle, Seestern, Seeigel,
    Möwe, Welle, Strand, Sand, Insel, Küste, Ebbe, Flut, Düne, Hafen, Boot, Schiff, Anker, Segel,
    Alge, Salz, Perle, Fisch, Hering, Rochen, Taucher, Matrose, Bucht, Garnele
body:
  title: Mein Körper
  children: true
  words: >-
    Kopf, Haar, Auge, Ohr, Nase, Mund, Zahn, Zunge, Lippe, Kinn, Stirn, Wange, Hals, Schulter, Arm,
    Hand, Finger, Daumen, Bauch, Rücken, Bein, Knie, Fuß, Zeh, Ferse, Herz, Lunge, Magen, Haut,
    Knochen, Muskel, Ellbogen, Wimper, Hüfte, Gehirn, Wade
family:
  title: Meine Familie
  children: true
  words: >-
    Mutter, Vater, Mama, Papa, Oma, Opa, Bruder, Schwester, Tante, Onkel, Cousine, Vetter, Nichte,
    Neffe, Sohn, Tochter, Enkel, Baby, Kind, Eltern, Zwilling, Pate, Patin, Schwager, Familie,
    Verwandte, Zuhause, Liebe, Hochzeit, Geburt, Feier, Besuch, Ausflug, Foto, Stammbaum, Umarmung
kitchen:
  title: In der Küche
  words: >-
    Topf, Pfanne, Herd, Ofen, Gabel, Messer, Löffel, Teller, Tasse, Glas, Sieb, Reibe, Kelle, Kanne,
    Krug, Deckel, Schüssel, Spüle, Waage, Mixer, Toaster, Kühlschrank, Schneebesen, Schürze,
    Trichter, Dosenöffner, Korkenzieher, Wasserkocher, Mikrowelle, Tablett, Serviette, Mörser,
    Geschirr, Gewürz, Rezept
garden:
  title: Im Garten
  words: >-
    Beet, Rasen, Hecke, Zaun, Baum, Blume, Samen, Erde, Spaten, Harke, Teich, Laube, Bank, Kompost,
    Gießkanne, Schubkarre, Schlauch, Gewächshaus, Unkraut, Strauch, Knospe, Wurzel, Blatt, Dünger,
    Schnecke, Biene, Terrasse, Schuppen, Brunnen, Setzling, Ernte, Hängematte, Spalier, Staude
music:
  title: Musik
  words: >-
    Geige, Flöte, Harfe, Oboe, Horn, Orgel, Cello, Klavier, Gitarre, Trompete, Posaune, Trommel,
    Pauke, Klarinette, Saxofon, Lied, Chor, Oper, Takt, Note, Melodie, Rhythmus, Akkord, Konzert,
    Orchester, Dirigent, Sinfonie, Sopran, Tenor, Bass, Tonleiter, Refrain, Sonate, Schlagzeug
travel:
  title: Auf Reisen
  words: >-
    Koffer, Pass, Hotel, Zug, Bus, Taxi, Fähre, Flugzeug, Bahnhof, Flughafen, Fahrkarte, Gepäck,
    Urlaub, Strand, Insel, Visum, Zoll, Grenze, Route, Ziel, Abfahrt, Ankunft, Stadtplan, Andenken,
    Postkarte, Kamera, Museum, Kreuzfahrt, Reiseführer, Rucksack, Herberge, Tourist, Buchung,
    Mietwagen, Fernweh, Autobahn
sports:
  title: Sport
  words: >-
    Fußball, Tennis, Golf, Judo, Karate, Boxen, Rudern, Segeln, Reiten, Turnen, Hockey, Rugby, Ski,
    Rodeln, Surfen, Ringen, Fechten, Schwimmen, Tauchen, Klettern, Handball, Volleyball, Basketball,
    Badminton, Marathon, Biathlon, Weitsprung, Speerwurf, Staffel, Medaille, Pokal, Trainer,
    Stadion, Mannschaft, Turnier, Rekord
trees:
  title: Bäume
  words: >-
    Eiche, Buche, Birke, Linde, Ahorn, Esche, Erle, Ulme, Tanne, Fichte, Kiefer, Lärche, Eibe,
    Weide, Pappel, Palme, Kastanie, Akazie, Zypresse, Pinie, Walnuss, Holunder, Wacholder,
    Mammutbaum, Apfelbaum, Kirschbaum, Ginkgo, Magnolie, Vogelbeere, Birnbaum, Zweig, Rinde, Stamm,
    Krone, Laub
flowers:
  title: Blumen
  words: >-
    Rose, Tulpe, Nelke, Lilie, Aster, Dahlie, Iris, Mohn, Primel, Malve, Veilchen, Narzisse,
    Orchidee, Sonnenblume, Margerite, Gänseblümchen, Löwenzahn, Kornblume, Lavendel, Flieder,
    Geranie, Begonie, Hortensie, Enzian, Edelweiß, Anemone, Maiglöckchen, Chrysantheme, Kamille,
    Klee, Distel, Blüte, Strauß, Fingerhut
birds:
  title: Vögel
  words: >-
    Amsel, Drossel, Fink, Star, Meise, Spatz, Taube, Rabe, Krähe, Elster, Eule, Uhu, Adler, Falke,
    Bussard, Habicht, Storch, Kranich, Schwan, Ente, Gans, Möwe, Specht, Kuckuck, Lerche, Schwalbe,
    Nachtigall, Rotkehlchen, Zaunkönig, Papagei, Pinguin, Flamingo, Pelikan, Fasan, Pfau
jobs:
  title: Berufe
  words: >-
    Arzt, Koch, Bäcker, Maler, Maurer, Pilot, Lehrerin, Richterin, Anwalt, Friseur, Gärtner,
    Tischler, Metzger, Landwirt, Polizistin, Hebamme, Pfleger, Apothekerin, Architektin, Ingenieur,
    Elektriker, Verkäufer, Kellner, Schneider, Förster, Fischer, Imker, Notar, Autorin, Fotograf,
    Optiker, Dachdecker, Schmied, Winzer, Hirte, Bote
tools:
  title: Werkzeug
  words: >-
    Hammer, Zange, Säge, Feile, Hobel, Bohrer, Meißel, Axt, Beil, Nagel, Schraube, Dübel, Mutter,
    Pinsel, Spachtel, Kelle, Zollstock, Maßband, Wasserwaage, Zwinge, Amboss, Lötkolben, Schere,
    Messer, Leiter, Werkbank, Schaufel, Spitzhacke, Brecheisen, Ratsche, Winkel, Pinzette,
    Schleifpapier, Ahle
clothes:
  title: Kleidung
  words: >-
    Hose, Hemd, Rock, Kleid, Bluse, Jacke, Mantel, Weste, Schal, Mütze, Hut, Socke, Strumpf,
    Stiefel, Sandale, Pullover, Anzug, Krawatte, Gürtel, Handschuh, Jeans, Anorak, Pyjama, Bikini,
    Kappe, Schürze, Halstuch, Pantoffel, Turnschuh, Kostüm, Stirnband, Poncho, Frack, Trikot
vegetables:
  title: Gemüse
  words: >-
    Möhre, Gurke, Tomate, Erbse, Bohne, Linse, Lauch, Mais, Kürbis, Spinat, Rübe, Salat, Zwiebel,
    Kartoffel, Paprika, Zucchini, Brokkoli, Blumenkohl, Rosenkohl, Kohlrabi, Wirsing, Sellerie,
    Spargel, Fenchel, Rettich, Radieschen, Artischocke, Chicorée, Kresse, Grünkohl, Rotkohl,
    Weißkohl
baking:
  title: Backen
  words: >-
    Mehl, Zucker, Butter, Hefe, Teig, Milch, Sahne, Salz, Zimt, Honig, Ofen, Blech, Torte, Kuchen,
    Keks, Brot, Brezel, Waffel, Vanille, Kakao, Mandel, Rosine, Marzipan, Streusel, Glasur,
    Backpulver, Nudelholz, Springform, Plätzchen, Stollen, Strudel, Eigelb, kneten, rühren,
    Schokolade, Rezept
camping:
  title: Camping
  words: >-
    Zelt, Hering, Plane, Seil, Wald, See, Kanu, Karte, Kompass, Rucksack, Schlafsack, Lagerfeuer,
    Taschenlampe, Laterne, Wohnwagen, Wohnmobil, Gaskocher, Klappstuhl, Kühlbox, Grill, Holz, Glut,
    Mücke, Natur, Wiese, Angel, Decke, Fernglas, Proviant, Wanderung, Hängematte, Luftmatratze,
    Stellplatz, Feldflasche
