# French word lists for word searches. A language model wrote them, and their spelling is checked against Debian's dictionaries.
animals:
  title: Les animaux
  children: true
  words: >-
    lion, tigre, ours, loup, zèbre, girafe, singe, chameau, éléphant, gorille, panda, koala,
    kangourou, cerf, écureuil, hérisson, castor, loutre, lynx, puma, jaguar, hyène, renard, souris,
    chat, chien, tortue, crocodile, serpent, léopard, sanglier, blaireau, lama, gazelle, lièvre,
    taupe
farm:
  title: À la ferme
  children: true
  words: >-
    vache, taureau, veau, cheval, poulain, mouton, agneau, chèvre, âne, cochon, poule, coq, poussin,
    canard, oie, dindon, lapin, grange, écurie, tracteur, foin, paille, blé, maïs, charrue, récolte,
    pré, clôture, laine, lait, fermier, troupeau, champ, œuf, brebis
fruit:
  title: Les fruits
  children: true
  words: >-
    pomme, poire, banane, orange, citron, raisin, fraise, cerise, melon, pastèque, ananas, kiwi,
    mangue, figue, mûre, prune, pêche, abricot, mandarine, framboise, myrtille, grenade, datte,
    goyave, coing, kaki, groseille, cassis, papaye, litchi, nectarine, mirabelle, brugnon, avocat,
    noix, olive
colours:
  title: Couleurs et peinture
  children: true
  words: >-
    rouge, bleu, vert, jaune, orange, violet, rose, marron, blanc, noir, gris, mauve, doré, argenté,
    turquoise, beige, ocre, brun, pourpre, indigo, fuchsia, kaki, lilas, corail, écarlate, azur,
    clair, foncé, pinceau, palette, gouache, crayon, feutre, toile, peinture, nuance
school:
  title: À l'école
  children: true
  words: >-
    livre, crayon, gomme, règle, table, chaise, classe, carte, craie, papier, cour, cahier, trousse,
    ciseaux, colle, pupitre, devoir, note, lire, écrire, compter, lettre, chiffre, dessin, compas,
    leçon, dictée, élève, stylo, ardoise, cantine, maître, rentrée, préau
weather:
  title: La météo
  children: true
  words: >-
    soleil, pluie, nuage, vent, neige, grêle, brume, éclair, tonnerre, orage, glace, froid, chaleur,
    brise, rosée, givre, gel, ouragan, tornade, flaque, goutte, flocon, ciel, averse, bruine,
    tempête, verglas, humide, sec, climat, rafale, foudre, doux, mistral, giboulée
space:
  title: L'espace
  children: true
  words: >-
    Soleil, Lune, étoile, Terre, Mars, Vénus, Mercure, Jupiter, Saturne, Neptune, Pluton, comète,
    planète, fusée, cratère, météore, galaxie, satellite, navette, sonde, casque, cosmos, univers,
    éclipse, astéroïde, nébuleuse, gravité, ciel, nuit, lumière, anneau, capsule, télescope, astre
sea:
  title: La mer
  children: true
  words: >-
    baleine, requin, dauphin, phoque, méduse, crabe, pieuvre, calmar, homard, corail, algue, vague,
    plage, sable, île, côte, marée, port, bateau, ancre, phare, sel, perle, poisson, thon, sardine,
    mouette, plongeur, marin, baie, récif, écume, oursin, huître, crevette
body:
  title: Mon corps
  children: true
  words: >-
    tête, cheveu, œil, oreille, nez, bouche, dent, langue, lèvre, menton, front, joue, gorge,
    épaule, bras, coude, main, doigt, ongle, dos, jambe, genou, pied, cheville, talon, cœur, poumon,
    estomac, peau, muscle, sourcil, pouce, hanche, cerveau, poignet, ventre
family:
  title: Ma famille
  children: true
  words: >-
    mère, père, maman, papa, mamie, frère, sœur, oncle, tante, cousin, neveu, nièce, fils, fille,
    bébé, enfant, parents, jumeaux, parrain, aîné, cadet, époux, gendre, ancêtre, foyer, maison,
    amour, mariage, naissance, câlin, fête, photo, prénom
kitchen:
  title: Dans la cuisine
  words: >-
    casserole, poêle, four, couteau, cuillère, assiette, tasse, verre, carafe, passoire, marmite,
    couvercle, louche, fouet, mixeur, cafetière, théière, évier, tablier, entonnoir, serviette,
    nappe, mortier, spatule, ouvre-boîte, tire-bouchon, bouilloire, salière, bol, recette, saladier,
    balance, placard, plat
garden:
  title: Au jardin
  words: >-
    pelouse, haie, clôture, arbre, fleur, graine, terre, pelle, râteau, bassin, banc, engrais,
    arrosoir, brouette, tuyau, serre, compost, arbuste, bourgeon, racine, feuille, limace, escargot,
    abeille, terrasse, fontaine, potager, rosier, bêche, sécateur, tondeuse, allée, papillon,
    tonnelle, bulbe, semis
music:
  title: La musique
  words: >-
    violon, flûte, harpe, hautbois, tuba, orgue, piano, guitare, trompette, trombone, tambour,
    clarinette, basson, saxophone, chanson, chœur, opéra, mesure, note, mélodie, rythme, concert,
    orchestre, accord, symphonie, soprano, ténor, gamme, refrain, sonate, batterie, solfège,
    partition, alto, cymbale, harmonie
travel:
  title: En voyage
  words: >-
    valise, passeport, hôtel, train, autocar, taxi, bateau, avion, gare, aéroport, billet, bagage,
    vacances, plage, île, visa, douane, frontière, route, destination, arrivée, carte, souvenir,
    escale, séjour, musée, croisière, guide, auberge, touriste, réservation, vol, quai, excursion,
    itinéraire
sports:
  title: Les sports
  words: >-
    football, tennis, golf, judo, karaté, boxe, aviron, voile, ski, surf, lutte, escrime, natation,
    plongée, escalade, handball, rugby, basket, hockey, cyclisme, athlétisme, gymnastique, marathon,
    patinage, équitation, saut, relais, médaille, trophée, arbitre, stade, équipe, tournoi,
    raquette, pétanque, luge
trees:
  title: Les arbres
  words: >-
    chêne, hêtre, bouleau, tilleul, érable, frêne, aulne, orme, sapin, épicéa, mélèze, saule,
    peuplier, cèdre, palmier, châtaignier, acacia, cyprès, noyer, noisetier, charme, olivier,
    amandier, cerisier, pommier, oranger, platane, figuier, eucalyptus, séquoia, marronnier,
    laurier, baobab, poirier, tremble, sorbier
flowers:
  title: Les fleurs
  words: >-
    rose, tulipe, œillet, lys, dahlia, coquelicot, violette, narcisse, jacinthe, orchidée,
    tournesol, marguerite, lavande, lilas, géranium, bégonia, pétunia, glaïeul, hortensia, anémone,
    chrysanthème, jasmin, muguet, iris, camélia, bleuet, pivoine, pensée, crocus, lotus, mimosa,
    jonquille, pâquerette, primevère, nénuphar, souci
birds:
  title: Les oiseaux
  words: >-
    merle, moineau, pigeon, corbeau, pie, hibou, chouette, aigle, faucon, vautour, buse, cigogne,
    héron, grue, cygne, canard, oie, mouette, alouette, hirondelle, rossignol, rouge-gorge, mésange,
    canari, perroquet, toucan, colibri, manchot, flamant, pélican, faisan, perdrix, caille,
    autruche, pinson, paon
jobs:
  title: Les métiers
  words: >-
    médecin, cuisinier, boulanger, peintre, maçon, pilote, juge, avocate, coiffeur, jardinier,
    menuisier, boucher, policière, pompier, infirmier, architecte, ingénieur, vendeuse, serveur,
    marin, pêcheur, actrice, facteur, dentiste, journaliste, vétérinaire, berger, guide, potier,
    auteur, libraire, maire, chef, poète, clown
tools:
  title: Les outils
  words: >-
    marteau, pince, scie, lime, rabot, perceuse, burin, hache, clou, vis, écrou, spatule, truelle,
    niveau, mètre, clé, enclume, étau, ciseau, établi, échelle, pelle, maillet, levier, équerre,
    tenaille, ponceuse, agrafeuse, poinçon, foret, pioche, boulon, cheville, serre-joint
clothes:
  title: Les vêtements
  words: >-
    pantalon, chemise, jupe, robe, veste, gilet, manteau, écharpe, casquette, chapeau, chaussette,
    collant, botte, sandale, pull, costume, cravate, ceinture, gant, jean, pyjama, maillot, bonnet,
    chaussure, pantoufle, foulard, poncho, peignoir, cape, béret, anorak, blouson, imperméable,
    short, tablier
vegetables:
  title: Les légumes
  words: >-
    carotte, concombre, tomate, pois, fève, lentille, poireau, maïs, potiron, épinard, navet,
    laitue, oignon, haricot, poivron, courgette, brocoli, chou, céleri, asperge, fenouil, radis,
    blette, artichaut, scarole, cresson, endive, betterave, ail, échalote, panais, mâche,
    citrouille, salsifis, topinambour
baking:
  title: La pâtisserie
  words: >-
    farine, sucre, beurre, levure, pâte, œuf, lait, sel, cannelle, miel, four, tarte, gâteau,
    biscuit, pain, brioche, vanille, cacao, amande, meringue, glaçage, rouleau, croissant,
    madeleine, éclair, macaron, pétrir, fouet, chocolat, recette, crème, caramel, tamis, galette,
    praline, flan
camping:
  title: Le camping
  words: >-
    tente, piquet, bâche, corde, forêt, lac, canoë, carte, boussole, sac à dos, duvet, matelas,
    feu de camp, lampe, lanterne, caravane, réchaud, pliant, barbecue, bois, braise, moustique,
    nature, prairie, rivière, couverture, jumelles, provisions, sentier, hamac, bivouac, allumette,
    gourde, canif
