# Spanish word lists for word searches. A language model wrote them, and their spelling is checked against Debian's dictionaries.
animals:
  title: Animales
  children: true
  words: >-
    león, tigre, oso, lobo, cebra, jirafa, mono, camello, elefante, gorila, panda, canguro, ciervo,
    ardilla, erizo, castor, nutria, lince, puma, jaguar, hiena, rana, ratón, gato, perro, tortuga,
    cocodrilo, serpiente, leopardo, jabalí, tejón, llama, gacela, búfalo, mapache
farm:
  title: La granja
  children: true
  words: >-
    vaca, toro, ternero, caballo, potro, oveja, cordero, cabra, burro, cerdo, gallina, gallo, pato,
    ganso, pavo, establo, granero, corral, tractor, heno, trigo, maíz, arado, cosecha, pasto, valla,
    lana, queso, granjero, rebaño, molino, pozo, semilla, huerto, espiga, mula
fruit:
  title: Frutas
  children: true
  words: >-
    manzana, pera, plátano, naranja, limón, uva, fresa, cereza, melón, sandía, piña, mango, coco,
    higo, lima, mora, ciruela, durazno, mandarina, frambuesa, arándano, granada, pomelo, dátil,
    guayaba, membrillo, níspero, caqui, grosella, chirimoya, aguacate, nectarina, guinda
colours:
  title: Colores y pintura
  children: true
  words: >-
    rojo, azul, verde, amarillo, naranja, morado, rosa, marrón, blanco, gris, violeta, lila, dorado,
    plateado, celeste, turquesa, granate, fucsia, ocre, beis, crema, añil, púrpura, coral, malva,
    carmesí, escarlata, claro, oscuro, pincel, paleta, acuarela, lápiz, lienzo, pintura, tono
school:
  title: En la escuela
  children: true
  words: >-
    libro, lápiz, goma, regla, mesa, silla, aula, clase, mapa, tiza, papel, patio, recreo, maestra,
    alumno, pizarra, cuaderno, mochila, estuche, tijeras, pegamento, pupitre, examen, tarea, nota,
    leer, escribir, sumar, restar, letra, número, dibujo, compás, carpeta, lección, dictado
weather:
  title: El tiempo
  children: true
  words: >-
    sol, lluvia, nube, viento, nieve, granizo, niebla, rayo, trueno, tormenta, hielo, frío, calor,
    brisa, rocío, escarcha, helada, huracán, tornado, charco, gota, copo, cielo, paraguas, llovizna,
    chubasco, aguacero, relámpago, nublado, despejado, húmedo, seco, clima, bruma, ventisca,
    templado
space:
  title: El espacio
  children: true
  words: >-
    sol, luna, estrella, Tierra, Marte, Venus, Mercurio, Júpiter, Saturno, cometa, planeta, cohete,
    cráter, meteorito, galaxia, satélite, órbita, nave, sonda, casco, cosmos, universo, eclipse,
    asteroide, gravedad, cielo, noche, luz, anillo, cápsula, despegue, vacío
sea:
  title: El mar
  children: true
  words: >-
    ballena, tiburón, delfín, foca, medusa, cangrejo, pulpo, calamar, langosta, coral, alga, ola,
    playa, arena, isla, costa, marea, puerto, barco, ancla, vela, faro, sal, perla, pez, atún,
    sardina, gaviota, buzo, marinero, bahía, arrecife, espuma, tortuga, ostra, orilla
body:
  title: Mi cuerpo
  children: true
  words: >-
    cabeza, pelo, ojo, oreja, nariz, boca, diente, lengua, labio, barbilla, frente, mejilla, cuello,
    hombro, brazo, codo, mano, dedo, uña, espalda, rodilla, pie, tobillo, talón, corazón, pulmón,
    estómago, hueso, ceja, pestaña, cadera, cerebro, muñeca, ombligo
family:
  title: Mi familia
  children: true
  words: >-
    madre, padre, mamá, papá, abuelo, abuela, hermano, hermana, tío, tía, primo, prima, sobrino,
    sobrina, hijo, hija, nieto, nieta, bebé, gemelos, padrino, madrina, cuñado, suegra, yerno,
    nuera, esposo, esposa, pariente, hogar, amor, boda, abrazo, cariño, fiesta, apellido
kitchen:
  title: En la cocina
  words: >-
    olla, sartén, horno, tenedor, cuchillo, cuchara, plato, taza, vaso, jarra, colador, rallador,
    cazuela, tapa, nevera, batidora, tostadora, cafetera, tetera, fregadero, delantal, embudo,
    bandeja, servilleta, mantel, mortero, espátula, abrelatas, sacacorchos, microondas, salero,
    cuenco, receta, tabla, fogón, despensa
garden:
  title: En el jardín
  words: >-
    césped, seto, valla, árbol, flor, semilla, tierra, pala, rastrillo, estanque, banco, abono,
    regadera, carretilla, manguera, invernadero, maleza, arbusto, brote, raíz, hoja, lombriz,
    caracol, abeja, terraza, fuente, maceta, rosal, hiedra, azada, poda, huerto, sendero, mariposa,
    bulbo
music:
  title: Música
  words: >-
    violín, flauta, arpa, oboe, tuba, órgano, piano, guitarra, trompeta, trombón, tambor, clarinete,
    saxofón, canción, coro, ópera, compás, nota, melodía, ritmo, concierto, orquesta, batuta,
    sinfonía, soprano, tenor, escala, estribillo, sonata, batería, acordeón, partitura, viola,
    castañuelas, armonía
travel:
  title: De viaje
  words: >-
    maleta, pasaporte, hotel, tren, autobús, taxi, barco, avión, estación, aeropuerto, billete,
    equipaje, vacaciones, playa, isla, visado, aduana, frontera, ruta, destino, salida, llegada,
    mapa, recuerdo, postal, cámara, museo, crucero, guía, mochila, albergue, turista, reserva,
    vuelo, andén, excursión
sports:
  title: Deportes
  words: >-
    fútbol, tenis, golf, yudo, boxeo, remo, vela, esquí, lucha, esgrima, natación, buceo, escalada,
    balonmano, voleibol, baloncesto, béisbol, ciclismo, atletismo, gimnasia, maratón, patinaje,
    equitación, salto, relevo, medalla, trofeo, árbitro, estadio, equipo, torneo, raqueta, meta
trees:
  title: Árboles
  words: >-
    roble, haya, abedul, tilo, arce, fresno, aliso, olmo, abeto, pino, tejo, sauce, álamo, cedro,
    palmera, castaño, acacia, ciprés, nogal, avellano, encina, olivo, almendro, cerezo, manzano,
    naranjo, limonero, higuera, eucalipto, secuoya, alcornoque, laurel, caoba, ceiba, peral
flowers:
  title: Flores
  words: >-
    rosa, tulipán, clavel, lirio, dalia, amapola, violeta, narciso, jacinto, orquídea, girasol,
    margarita, lavanda, lila, geranio, begonia, petunia, hortensia, anémona, crisantemo, jazmín,
    azucena, azahar, camelia, gardenia, magnolia, nardo, loto, malva, peonía, pensamiento, azalea,
    nenúfar, alhelí, adelfa
birds:
  title: Aves
  words: >-
    mirlo, gorrión, cuervo, urraca, búho, lechuza, águila, halcón, buitre, cóndor, cigüeña, garza,
    grulla, cisne, pato, ganso, gaviota, alondra, golondrina, ruiseñor, petirrojo, jilguero,
    canario, loro, colibrí, flamenco, pelícano, faisán, perdiz, codorniz, avestruz, quetzal,
    albatros, cuco
jobs:
  title: Profesiones
  words: >-
    médica, cocinero, panadero, pintor, albañil, piloto, maestra, juez, abogada, peluquero,
    jardinero, carpintero, carnicero, agricultor, policía, bombero, enfermero, ingeniera, mecánico,
    vendedor, camarero, sastre, pescador, actor, actriz, cartero, dentista, periodista, fotógrafa,
    veterinaria, minero, chófer, pastor, cajero, guía, chef
tools:
  title: Herramientas
  words: >-
    martillo, alicates, sierra, lima, cepillo, taladro, cincel, hacha, clavo, tornillo, tuerca,
    brocha, espátula, paleta, nivel, metro, llave, yunque, soldador, tijeras, navaja, escalera,
    pala, mazo, escuadra, pinzas, lija, grapadora, punzón, broca, serrucho, tenazas, formón,
    arandela, gubia
clothes:
  title: La ropa
  words: >-
    pantalón, camisa, falda, vestido, blusa, chaleco, abrigo, bufanda, gorra, sombrero, calcetín,
    medias, bota, sandalia, jersey, traje, cinturón, guante, vaqueros, bañador, camiseta, zapato,
    zapatilla, pañuelo, poncho, bata, capa, boina, sudadera, gabardina, impermeable, suéter,
    delantal, chándal
vegetables:
  title: Verduras y hortalizas
  words: >-
    zanahoria, pepino, tomate, guisante, haba, lenteja, puerro, maíz, calabaza, espinaca, lechuga,
    cebolla, patata, pimiento, berenjena, coliflor, repollo, apio, espárrago, hinojo, rábano,
    acelga, alcachofa, escarola, berro, endibia, remolacha, ajo, garbanzo, batata, yuca, cardo,
    perejil, chirivía, berza
baking:
  title: Repostería y pan
  words: >-
    harina, azúcar, mantequilla, levadura, masa, huevo, nata, sal, canela, miel, horno, molde,
    tarta, pastel, galleta, pan, bizcocho, vainilla, cacao, almendra, pasas, merengue, rodillo,
    hojaldre, magdalena, rosquilla, yema, batir, mezclar, chocolate, receta, crema, caramelo, tamiz,
    nuez
camping:
  title: De acampada
  words: >-
    tienda, estaca, lona, cuerda, bosque, lago, canoa, mapa, brújula, mochila, saco, esterilla,
    hoguera, linterna, farol, caravana, hornillo, silla, nevera, parrilla, leña, brasa, mosquito,
    naturaleza, prado, río, manta, prismáticos, provisiones, sendero, hamaca, colchoneta, parcela,
    fósforo, cantimplora, navaja
