# English word lists for word searches. A language model wrote them, and their spelling is checked against Debian's dictionaries.
animals:
  title: Animals
  children: true
  words: >-
    bear, camel, guinea pig, lion, tiger, zebra, monkey, giraffe, elephant, panda, koala, kangaroo,
    fox, wolf, deer, rabbit, mouse, otter, beaver, badger, hippo, rhino, sloth, llama, moose, bat,
    seal, frog, snake, gorilla, cheetah, leopard, squirrel, hedgehog, goat, horse
farm:
  title: On the Farm
  children: true
  words: >-
    cow, pig, sheep, goat, horse, hen, duck, goose, turkey, donkey, lamb, calf, foal, chick, barn,
    tractor, hay, straw, field, fence, gate, farmer, egg, milk, wool, corn, wheat, stable, pond,
    mud, trough, rooster, scarecrow, orchard, bull, trailer, bucket
fruit:
  title: Fruit
  children: true
  words: >-
    apple, pear, plum, peach, cherry, lemon, lime, orange, banana, mango, melon, kiwi, fig, date,
    apricot, papaya, coconut, raspberry, blueberry, cranberry, nectarine, tangerine, guava, raisin,
    prune, quince, olive, avocado, currant, mandarin, satsuma, damson, mulberry, kumquat, sultana
colours:
  title: Rainbow
  children: true
  words: >-
    red, orange, yellow, green, blue, indigo, violet, purple, pink, brown, black, white, gold,
    silver, cream, beige, tan, navy, teal, lime, lilac, peach, coral, ruby, amber, scarlet, crimson,
    maroon, turquoise, bronze, copper, olive, mint, emerald, magenta, mauve
school:
  title: At School
  children: true
  words: >-
    pen, ruler, eraser, desk, chair, book, teacher, pupil, lesson, bell, paper, glue, crayon, paint,
    map, globe, lunch, recess, friend, reading, writing, spelling, sums, music, science, history,
    library, homework, chalk, board, folder, bag, bus, test, learn, uniform
weather:
  title: Weather
  children: true
  words: >-
    sun, rain, snow, wind, cloud, fog, mist, hail, sleet, frost, ice, storm, thunder, lightning,
    breeze, gale, shower, drizzle, puddle, hot, cold, warm, cool, wet, dry, damp, chilly, humid,
    blizzard, tornado, umbrella, forecast, sky, gust, thaw, freezing, mild
space:
  title: Outer Space
  children: true
  words: >-
    sun, moon, star, planet, comet, rocket, orbit, Earth, Mars, Jupiter, Saturn, Neptune, Mercury,
    Pluto, galaxy, alien, astronaut, meteor, asteroid, crater, launch, helmet, shuttle, telescope,
    gravity, eclipse, rover, probe, solar, lunar, rings, Milky Way, satellite, universe, capsule
sea:
  title: Under the Sea
  children: true
  words: >-
    whale, shark, dolphin, crab, lobster, octopus, squid, seal, turtle, eel, ray, cod, tuna, clam,
    oyster, shrimp, coral, reef, seaweed, starfish, jellyfish, seahorse, wave, tide, sand, diver,
    pearl, kelp, sponge, urchin, walrus, fin, bubble, salt, mussel, wreck
body:
  title: My Body
  children: true
  words: >-
    head, hair, eye, ear, nose, mouth, lip, tooth, tongue, chin, cheek, neck, shoulder, arm, elbow,
    wrist, hand, finger, thumb, nail, chest, tummy, back, hip, leg, knee, ankle, foot, toe, heel,
    skin, brain, lung, muscle, waist, rib
family:
  title: My Family
  children: true
  words: >-
    mother, father, sister, brother, baby, aunt, uncle, cousin, niece, nephew, grandma, grandpa,
    son, daughter, twin, parent, child, wife, husband, home, love, hug, kiss, care, share, photo,
    wedding, birthday, visit, together, toddler, sibling, cuddle, smile, help, daddy, granny
pets:
  title: Pets
  children: true
  words: >-
    dog, cat, puppy, kitten, rabbit, hamster, gerbil, mouse, parrot, budgie, canary, goldfish, pony,
    tortoise, lizard, ferret, guinea pig, collar, leash, bowl, basket, hutch, kennel, tank, treat,
    paw, tail, fur, whiskers, purr, bark, vet, walk, brush, fetch, feed
toys:
  title: Toy Box
  children: true
  words: >-
    ball, doll, teddy, kite, robot, train, blocks, puzzle, puppet, marbles, drum, car, truck, boat,
    plane, scooter, bike, skates, top, rattle, whistle, bubbles, crayons, clay, dice, dominoes,
    jigsaw, castle, tea set, beads, stickers, wagon, slime, mask
bugs:
  title: Little Bugs
  children: true
  words: >-
    ant, bee, wasp, fly, moth, spider, worm, snail, slug, cricket, flea, gnat, hornet, locust,
    earwig, aphid, grub, larva, web, hive, nest, wing, sting, buzz, crawl, centipede, millipede,
    mosquito, termite, cicada, weevil, midge, feeler, honey
dinosaurs:
  title: Dinosaurs
  children: true
  words: >-
    fossil, claw, tooth, tail, horn, spike, scales, egg, nest, roar, stomp, giant, huge, skull,
    skeleton, raptor, reptile, extinct, volcano, swamp, fern, amber, rock, dig, museum, footprint,
    herd, hunter, plates, crest, jaw, wing, herbivore, carnivore
beach:
  title: At the Beach
  children: true
  words: >-
    sand, sea, wave, bucket, spade, castle, towel, sun, hat, swim, splash, paddle, surf, crab, gull,
    rock, tide, boat, pier, kite, ball, picnic, ice cream, pebble, dune, cliff, parasol, lifeguard,
    goggles, snorkel, float, shore, dig, starfish, shorts
birthday:
  title: Birthday Party
  children: true
  words: >-
    cake, candle, card, gift, present, balloon, games, music, dance, sing, wish, friends, hat, bow,
    icing, sprinkles, juice, pizza, ice cream, clown, magic, prize, banner, streamer, invite, guest,
    surprise, smile, laugh, fun, confetti, cookie, photo, cheer, treat, happy
circus:
  title: The Circus
  children: true
  words: >-
    clown, tent, ring, juggler, acrobat, tightrope, unicycle, stilts, magic, trick, ticket, popcorn,
    balloon, band, drum, costume, mask, wig, ladder, swing, tumble, flip, balance, clap, cheer,
    laugh, crowd, show, star, lights, parade, top hat, cartwheel, seat
pirates:
  title: Pirates
  children: true
  words: >-
    ship, sail, mast, deck, anchor, flag, map, chest, gold, coin, jewel, treasure, island, parrot,
    captain, crew, hook, patch, plank, rope, barrel, telescope, ocean, wave, cave, dig, ahoy, cabin,
    hammock, boots, hat, cannon, voyage, silver, lookout, oar
fairy_tales:
  title: Fairy Tales
  children: true
  words: >-
    king, queen, prince, castle, dragon, giant, witch, wizard, elf, troll, goblin, wand, spell,
    wish, magic, crown, tower, forest, frog, wolf, mirror, slipper, pumpkin, beanstalk, unicorn,
    mermaid, knight, cottage, potion, cloak, throne, palace, gnome, genie, apple, coach, pixie
jungle:
  title: In the Jungle
  children: true
  words: >-
    tiger, monkey, parrot, snake, frog, sloth, toucan, jaguar, gorilla, lemur, gecko, python, tapir,
    panther, vine, tree, leaf, fern, palm, moss, river, rain, swamp, canopy, orchid, banana, bamboo,
    spider, beetle, waterfall, explorer, roar, swing, climb, wild, green
vehicles:
  title: Things That Go
  children: true
  words: >-
    car, bus, van, truck, train, tram, bike, boat, ship, plane, jet, taxi, scooter, ferry, yacht,
    canoe, rocket, glider, digger, crane, ambulance, balloon, wagon, sled, raft, barge, tanker,
    moped, camper, coach, kayak, bulldozer, tug, sleigh, dinghy
home:
  title: My House
  children: true
  words: >-
    door, window, wall, roof, floor, stairs, attic, kitchen, bedroom, hall, garage, garden, porch,
    chimney, sofa, chair, table, lamp, rug, shelf, clock, mirror, bath, sink, oven, fridge, curtain,
    cushion, carpet, key, bell, phone, picture, drawer, closet, ceiling, fence
dressing:
  title: Getting Dressed
  children: true
  words: >-
    hat, cap, coat, scarf, glove, mitten, sock, shoe, boot, shirt, skirt, dress, jeans, shorts,
    jacket, sweater, vest, belt, tie, pocket, sleeve, collar, hood, laces, slippers, sandals,
    tights, apron, robe, uniform, buckle, poncho, blouse, cardigan, jumper
lunch:
  title: Lunchtime
  children: true
  words: >-
    bread, cheese, ham, egg, soup, salad, pasta, pizza, rice, beans, peas, carrot, tomato, apple,
    banana, milk, juice, water, sandwich, wrap, roll, tuna, chicken, noodles, cracker, muffin, jam,
    plate, fork, cup, napkin, tray, bowl, taco
treats:
  title: Sweet Treats
  children: true
  words: >-
    cake, pie, tart, cookie, candy, fudge, toffee, jelly, honey, muffin, brownie, lollipop,
    chocolate, ice cream, sundae, waffle, pudding, caramel, mint, gumdrop, sugar, icing, sprinkles,
    bun, wafer, sorbet, popcorn, cocoa, milkshake, syrup, cherry, vanilla, biscuit, nougat, crumble,
    trifle
playground:
  title: Playground
  children: true
  words: >-
    swing, slide, sandbox, ladder, rope, tunnel, bench, bars, ball, tag, chase, hide, seek, run,
    jump, skip, hop, climb, spin, kick, throw, catch, bounce, race, laugh, shout, friends, game,
    team, turns, park, tree, scooter, marbles
shapes:
  title: Shapes and Sizes
  children: true
  words: >-
    circle, square, triangle, oval, star, heart, diamond, cube, cone, sphere, pyramid, cylinder,
    hexagon, pentagon, octagon, rectangle, spiral, line, curve, corner, edge, side, point, round,
    flat, big, small, tall, short, long, wide, narrow, thick, thin, tiny, huge, zigzag
numbers:
  title: Numbers
  children: true
  words: >-
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
    fifteen, twenty, thirty, forty, fifty, hundred, thousand, million, add, plus, minus, times,
    divide, equal, count, sum, total, half, double, odd, pair, dozen, first
feelings:
  title: Feelings
  children: true
  words: >-
    happy, sad, glad, calm, proud, shy, brave, kind, angry, cross, tired, sleepy, excited, worried,
    silly, jolly, merry, grumpy, bored, curious, amazed, loved, safe, hopeful, cheerful, friendly,
    gentle, nervous, surprised, thankful, relaxed, eager, pleased, sorry, lucky, joyful, patient
actions:
  title: On the Move
  children: true
  words: >-
    run, jump, hop, skip, walk, crawl, climb, swim, dive, dance, spin, twirl, roll, slide, swing,
    kick, throw, catch, push, pull, lift, carry, bend, stretch, reach, wave, clap, stamp, march,
    leap, bounce, wiggle, shake, tiptoe, gallop, jog, skate
bedtime:
  title: Bedtime
  children: true
  words: >-
    pillow, blanket, sheet, quilt, teddy, story, book, lamp, moon, stars, night, dream, sleep, yawn,
    nap, snore, hug, kiss, lullaby, slippers, bath, brush, milk, quiet, dark, owl, clock, curtains,
    cuddle, snuggle, tired, rest, bunk, crib, whisper, warm, doze
snow_day:
  title: Snow Day
  children: true
  words: >-
    snowman, snowball, sled, ski, skate, ice, frost, flake, cold, chilly, scarf, mittens, boots,
    hat, coat, cocoa, igloo, shovel, carrot, coal, slide, slip, melt, freeze, white, winter, tracks,
    drift, shiver, fire, soup, icicle, blanket, sparkle, earmuffs
baby_animals:
  title: Baby Animals
  children: true
  words: >-
    puppy, kitten, calf, foal, lamb, kid, chick, duckling, gosling, piglet, cub, fawn, joey, bunny,
    tadpole, owlet, eaglet, cygnet, colt, filly, fry, larva, hatchling, fledgling, nest, egg, den,
    burrow, pouch, milk, tiny, fluffy, soft, cute, feed, grow, play
zoo:
  title: A Day at the Zoo
  children: true
  words: >-
    lion, tiger, zebra, giraffe, elephant, monkey, ape, panda, penguin, flamingo, meerkat, lemur,
    camel, hippo, rhino, otter, seal, snake, parrot, ostrich, bear, wolf, bison, llama, keeper,
    ticket, map, gate, fence, feed, picnic, shop, visitor, crocodile, wallaby
pond:
  title: Pond Life
  children: true
  words: >-
    frog, toad, newt, tadpole, duck, swan, goose, heron, fish, carp, snail, beetle, dragonfly,
    turtle, otter, beaver, reed, lily, weed, moss, mud, water, ripple, splash, log, stone, bank,
    willow, spawn, croak, quack, swim, dive, float, net, minnow, algae
woods:
  title: In the Woods
  children: true
  words: >-
    tree, oak, pine, leaf, branch, twig, bark, root, acorn, cone, moss, fern, log, stump, path,
    stream, fox, deer, owl, badger, squirrel, rabbit, mouse, bear, nest, den, burrow, berry, nut,
    mushroom, ivy, holly, shade, trail, robin, hedgehog, beetle
art:
  title: Art Class
  children: true
  words: >-
    paint, brush, crayon, pencil, paper, glue, scissors, chalk, clay, easel, apron, draw, sketch,
    cut, fold, stick, mix, print, trace, shape, line, dot, pattern, picture, frame, glitter, card,
    ink, stamp, marker, sponge, collage, model, palette, beads
band:
  title: Make Some Music
  children: true
  words: >-
    drum, piano, flute, guitar, violin, harp, horn, trumpet, tuba, bell, gong, cello, banjo,
    recorder, triangle, cymbal, maracas, xylophone, sing, song, tune, note, beat, clap, hum, tap,
    dance, band, choir, loud, soft, fast, slow, rhythm, whistle, strum, shake
helpers:
  title: People Who Help
  children: true
  words: >-
    doctor, nurse, teacher, vet, dentist, farmer, baker, chef, pilot, driver, police, builder,
    plumber, coach, lifeguard, librarian, cleaner, gardener, barber, grocer, sailor, ranger, medic,
    guide, cook, waiter, painter, mechanic, tailor, cashier, judge, mayor, nanny, porter, parent,
    friend, tutor
town:
  title: Around Town
  children: true
  words: >-
    shop, park, school, bank, library, museum, market, bakery, cinema, hotel, station, street, road,
    bridge, bus, taxi, car, bike, bench, fountain, statue, tower, clock, church, square, corner,
    sign, lights, crossing, house, office, zoo, diner, hospital, garage, mall
castles:
  title: Knights and Castles
  children: true
  words: >-
    king, queen, prince, lord, lady, page, squire, jester, tower, moat, wall, gate, bridge, keep,
    turret, flag, banner, shield, sword, helmet, lance, horse, saddle, crown, throne, feast, hall,
    dragon, quest, brave, joust, archer, arrow, guard, stone, stable, torch
building_site:
  title: Building Site
  children: true
  words: >-
    digger, crane, truck, mixer, drill, hammer, saw, nail, screw, bolt, brick, block, sand, cement,
    wood, plank, pipe, wire, ladder, bucket, shovel, helmet, boots, gloves, cone, wall, roof, floor,
    beam, tile, paint, bulldozer, scaffold, lift, measure, gravel
growing:
  title: Watch It Grow
  children: true
  words: >-
    seed, soil, root, stem, leaf, bud, flower, petal, shoot, sprout, bulb, pot, water, sun, rain,
    spade, rake, hose, dig, plant, weed, pick, worm, bee, snail, daisy, tulip, rose, bean, pea,
    carrot, tomato, pumpkin, lettuce, compost, pollen, gloves
calendar:
  title: Days and Months
  children: true
  words: >-
    Monday, Tuesday, Wednesday, Thursday, Friday, Sunday, January, February, March, April, May,
    June, July, August, September, October, November, December, week, month, year, today, tomorrow,
    spring, summer, autumn, winter, date, hour, minute, noon, night, season, diary, dawn, dusk
polar:
  title: The Frozen North
  children: true
  words: >-
    polar bear, seal, walrus, whale, orca, narwhal, puffin, reindeer, husky, fox, hare, owl, krill,
    fish, igloo, sled, snow, frost, glacier, iceberg, floe, cold, freeze, north, pole, Arctic,
    tundra, fur, flipper, dive, blizzard, explorer, parka, kayak, chick
kitchen:
  title: In the Kitchen
  words: >-
    kettle, oven, stove, sink, fridge, freezer, toaster, blender, whisk, ladle, spatula, grater,
    peeler, colander, sieve, saucepan, skillet, wok, bowl, plate, cup, fork, knife, spoon, apron,
    pantry, counter, teapot, jug, tray, timer, scales, tongs, rolling pin, corkscrew, casserole,
    dishcloth
garden:
  title: In the Garden
  words: >-
    lawn, hedge, border, shed, greenhouse, trowel, spade, rake, hoe, hose, compost, mulch, seedling,
    bulb, shrub, trellis, pergola, patio, bench, pond, fountain, path, gate, fence, weeds, pruning,
    wheelbarrow, sundial, birdbath, rockery, gnome, planter, soil, gloves, blossom, perennial,
    gazebo
music:
  title: Music
  words: >-
    melody, harmony, rhythm, tempo, chord, scale, note, key, clef, octave, pitch, beat, ballad,
    anthem, chorus, verse, lyrics, solo, duet, trio, quartet, opera, jazz, blues, folk, concert,
    symphony, sonata, composer, singer, choir, encore, soprano, tenor, alto, bass, tune
travel:
  title: Travel
  words: >-
    passport, ticket, suitcase, luggage, airport, flight, hotel, hostel, map, guide, tour, cruise,
    ferry, train, coach, taxi, visa, customs, border, journey, voyage, souvenir, postcard, camera,
    resort, itinerary, abroad, arrival, departure, boarding, currency, backpack, explore, landmark,
    trip, booking, motel
sports:
  title: Sports
  words: >-
    tennis, golf, soccer, rugby, cricket, hockey, baseball, basketball, netball, volleyball,
    badminton, squash, rowing, sailing, swimming, diving, surfing, skiing, skating, cycling,
    running, boxing, judo, karate, fencing, archery, polo, bowling, curling, darts, snooker,
    lacrosse, gymnastics, wrestling, triathlon, croquet, softball
trees:
  title: Trees
  words: >-
    oak, ash, elm, beech, birch, maple, willow, pine, fir, spruce, cedar, larch, yew, holly, hazel,
    alder, aspen, poplar, rowan, sycamore, chestnut, walnut, hickory, redwood, cypress, juniper,
    hawthorn, linden, magnolia, eucalyptus, palm, acacia, baobab, teak, mahogany, dogwood, laurel
flowers:
  title: Flowers
  words: >-
    rose, tulip, daisy, lily, iris, poppy, pansy, peony, violet, orchid, dahlia, aster, lilac,
    crocus, daffodil, hyacinth, bluebell, snowdrop, carnation, marigold, sunflower, lavender,
    jasmine, begonia, petunia, geranium, foxglove, freesia, zinnia, lotus, camellia, azalea,
    anemone, sweet pea, buttercup, gardenia, phlox
birds:
  title: Birds
  words: >-
    robin, wren, sparrow, finch, thrush, blackbird, starling, swallow, swift, lark, dove, pigeon,
    crow, raven, magpie, jay, owl, hawk, eagle, falcon, heron, stork, crane, swan, goose, duck,
    gull, puffin, pelican, cuckoo, woodpecker, kingfisher, warbler, cardinal, pheasant, quail,
    nuthatch
jobs:
  title: Jobs
  words: >-
    teacher, nurse, doctor, baker, butcher, farmer, pilot, chef, plumber, carpenter, electrician,
    mechanic, dentist, lawyer, judge, actor, author, editor, florist, tailor, barber, cashier,
    clerk, engineer, architect, librarian, scientist, pharmacist, waiter, driver, painter, artist,
    banker, reporter, surveyor, optician, potter
tools:
  title: The Toolbox
  words: >-
    hammer, saw, drill, chisel, plane, file, rasp, pliers, wrench, spanner, screwdriver, mallet,
    clamp, level, ruler, square, awl, sander, router, lathe, trowel, crowbar, hatchet, shears,
    snips, punch, gouge, anvil, ladder, tape measure, socket, ratchet, grinder, pincers, brush,
    auger
clothes:
  title: Clothes
  words: >-
    shirt, blouse, skirt, dress, trousers, jeans, shorts, jacket, coat, blazer, cardigan, sweater,
    pullover, vest, suit, robe, scarf, shawl, gloves, mittens, socks, tights, belt, tie, hat,
    poncho, parka, anorak, kilt, kimono, sari, tunic, overalls, cloak
vegetables:
  title: Vegetables
  words: >-
    carrot, potato, onion, leek, pea, bean, cabbage, lettuce, spinach, kale, broccoli, cauliflower,
    celery, cucumber, radish, turnip, parsnip, beet, pumpkin, squash, pepper, garlic, shallot,
    asparagus, artichoke, corn, yam, okra, chard, fennel, endive, sprout, marrow, watercress,
    kohlrabi, chicory, scallion
baking:
  title: Baking
  words: >-
    flour, sugar, butter, eggs, yeast, dough, batter, knead, whisk, sift, fold, mix, rise, oven,
    tray, tin, icing, pastry, sponge, scone, muffin, cookie, brownie, loaf, crust, glaze, vanilla,
    cinnamon, raisins, almonds, cocoa, recipe, rolling pin, meringue, marzipan, shortbread, apron
camping:
  title: Camping
  words: >-
    tent, peg, pole, rope, lantern, campfire, kindling, matches, stove, kettle, flask, cooler,
    hammock, sleeping bag, backpack, compass, map, trail, forest, lake, canoe, stars, marshmallow,
    blanket, boots, canteen, awning, ranger, pitch, mallet, firewood, outdoors, embers, cabin
herbs:
  title: Herbs and Spices
  words: >-
    basil, thyme, sage, mint, parsley, rosemary, oregano, dill, chives, tarragon, coriander, cumin,
    clove, nutmeg, mace, ginger, cinnamon, pepper, paprika, saffron, turmeric, cardamom, anise,
    fennel, caraway, mustard, vanilla, bay leaf, marjoram, sorrel, chervil, cayenne, juniper,
    garlic, sesame, fenugreek
tea:
  title: Afternoon Tea
  words: >-
    teapot, cup, saucer, spoon, sugar, milk, lemon, honey, kettle, strainer, tray, scone, jam,
    cream, crumpet, sandwich, cucumber, cake, tart, biscuit, shortbread, macaroon, napkin, doily,
    china, brew, steep, pour, sip, Darjeeling, Ceylon, jasmine, tablecloth, tongs, muffin
coffee:
  title: Coffee Break
  words: >-
    espresso, latte, mocha, cappuccino, decaf, bean, roast, grind, brew, filter, mug, cream, sugar,
    milk, foam, froth, steam, aroma, blend, percolator, carafe, syrup, cinnamon, pastry, biscuit,
    muffin, chat, morning, refill, strong, smooth, iced, kettle, saucer, caffeine
bread:
  title: The Bread Basket
  words: >-
    loaf, roll, bun, bagel, baguette, brioche, ciabatta, sourdough, rye, wheat, barley, crust,
    crumb, slice, toast, yeast, dough hook, knead, oven, bakery, croissant, pretzel, muffin,
    crumpet, tortilla, cornbread, flatbread, starter, flour, seeds, butter, crouton, bloomer, scone
desserts:
  title: Desserts
  words: >-
    trifle, mousse, sorbet, sundae, custard, pudding, pie, tart, cheesecake, brownie, crumble,
    cobbler, strudel, meringue, pavlova, tiramisu, parfait, flan, fudge, baklava, compote, sponge,
    jelly, waffle, pancake, ice cream, shortcake, truffle, tapioca, fritter, turnover, cupcake,
    praline, caramel, torte, syllabub, cookie, wafer
cheese:
  title: The Cheese Board
  words: >-
    cheddar, Camembert, Gouda, Edam, feta, mozzarella, Parmesan, ricotta, Swiss, Cheshire, cottage,
    cream, blue, goat, curds, whey, rind, rennet, dairy, wedge, wheel, slice, grate, melt, mild,
    sharp, mature, smoked, crumbly, cracker, grapes, chutney, fondue, walnut, platter, tangy
soups:
  title: Soups and Stews
  words: >-
    broth, stock, chowder, bisque, goulash, minestrone, gazpacho, borscht, lentil, tomato, onion,
    leek, potato, barley, noodle, chicken, beef, oxtail, mushroom, pumpkin, carrot, celery,
    split pea, dumpling, crouton, ladle, bowl, tureen, simmer, stir, season, hearty, creamy,
    casserole, bouillon
cooking:
  title: Ways to Cook
  words: >-
    bake, boil, roast, grill, fry, steam, poach, simmer, braise, stew, toast, sear, blanch, baste,
    marinate, chop, dice, slice, mince, grate, peel, mash, whisk, stir, blend, knead, season,
    garnish, glaze, drizzle, carve, strain, reduce, smoke, pickle, shred, sprinkle
picnic:
  title: A Summer Picnic
  words: >-
    basket, blanket, hamper, sandwich, salad, quiche, pie, cheese, pickles, olives, grapes,
    cherries, melon, lemonade, cider, flask, napkin, plates, cups, cutlery, cooler, meadow, park,
    shade, sunshine, parasol, ants, breeze, cake, cookies, baguette, chicken, coleslaw, cushion,
    games, riverbank, strawberry
barbecue:
  title: Backyard Barbecue
  words: >-
    grill, charcoal, smoke, flame, embers, tongs, skewer, kebab, burger, sausage, steak, ribs,
    chicken, corn, onions, peppers, buns, ketchup, mustard, relish, sauce, marinade, coleslaw,
    salad, apron, patio, deck, sizzle, brisket, hickory, spatula, lemonade, friends, summer,
    watermelon, baste, hot dog
preserves:
  title: Jams and Pickles
  words: >-
    jam, jelly, marmalade, chutney, relish, pickle, curd, compote, conserve, jar, lid, label, seal,
    pectin, sugar, vinegar, brine, simmer, ladle, funnel, pantry, shelf, damson, quince, plum,
    apricot, rhubarb, gooseberry, raspberry, gherkin, onion, ginger, canning, batch, spread,
    piccalilli
chocolate:
  title: Chocolate Box
  words: >-
    cocoa, truffle, praline, fudge, caramel, toffee, nougat, fondant, marzipan, hazelnut, almond,
    cherry, orange, mint, coffee, coconut, raisin, dark, milk, white, bitter, sweet, smooth, rich,
    creamy, melt, bar, square, wrapper, foil, ribbon, gift, bonbon, mousse, brittle, vanilla
fruit_bowl:
  title: The Fruit Bowl
  words: >-
    apple, pear, plum, peach, cherry, grape, lemon, lime, orange, banana, mango, melon, kiwi, fig,
    date, apricot, papaya, pomegranate, raspberry, blueberry, cranberry, strawberry, blackberry,
    nectarine, tangerine, clementine, guava, quince, persimmon, gooseberry, cantaloupe, kumquat,
    mulberry, damson, currant, honeydew
restaurant:
  title: Dining Out
  words: >-
    menu, waiter, chef, table, booth, napkin, candle, starter, dessert, soup, salad, special, wine,
    carafe, bill, tip, order, reserve, bistro, diner, brasserie, buffet, course, platter, garnish,
    cutlery, host, guest, lunch, supper, brunch, terrace, portion, sauce, coffee, cuisine, banquet
market:
  title: Market Day
  words: >-
    stall, vendor, basket, awning, crate, barrow, produce, fresh, local, organic, apples, berries,
    honey, eggs, cheese, bread, flowers, herbs, jam, pies, olives, fish, crafts, bargain, haggle,
    price, coins, change, scales, weigh, sample, crowd, square, bustle, shopper, trader, seasonal
seafood:
  title: Catch of the Day
  words: >-
    salmon, trout, cod, halibut, tuna, mackerel, herring, sardine, anchovy, sole, plaice, flounder,
    bass, snapper, hake, swordfish, monkfish, crab, lobster, shrimp, prawn, oyster, mussel, clam,
    scallop, squid, octopus, eel, crayfish, kipper, caviar, whiting, turbot, chowder, fillet, mullet
spring:
  title: Springtime
  words: >-
    blossom, bud, shoot, bulb, daffodil, tulip, crocus, primrose, bluebell, lamb, chick, duckling,
    nest, eggs, robin, birdsong, showers, puddle, rainbow, umbrella, breeze, thaw, March, April,
    May, Easter, sowing, seedling, green, fresh, renewal, tadpole, catkin, meadow, sunshine,
    equinox, bunny
summer:
  title: Summer Days
  words: >-
    sunshine, heat, beach, picnic, barbecue, lemonade, ice cream, sandals, shorts, parasol, hammock,
    pool, swim, sailing, camping, holiday, vacation, June, July, August, roses, bees, meadow,
    berries, melon, shade, fan, breeze, festival, garden, sprinkler, solstice, firefly, balmy,
    porch, suntan
autumn:
  title: Autumn Leaves
  words: >-
    acorn, chestnut, pumpkin, apple, cider, harvest, golden, russet, amber, crimson, maple, oak,
    rake, bonfire, mist, frost, crisp, breeze, scarf, sweater, boots, squirrel, mushroom, berries,
    orchard, gourd, scarecrow, September, October, November, equinox, foliage, rustle, migrate,
    lantern, soup
winter:
  title: Winter Wonderland
  words: >-
    snowflake, frost, icicle, blizzard, sleet, drift, sleigh, skates, skiing, toboggan, snowman,
    scarf, mittens, boots, parka, earmuffs, fireside, logs, cocoa, soup, blanket, quilt, holly,
    robin, pine, evergreen, December, January, February, solstice, chilly, frozen, shiver,
    hibernate, shovel, flurry, candle
christmas:
  title: Christmas
  words: >-
    tree, tinsel, star, angel, bauble, wreath, holly, ivy, mistletoe, carol, bells, candle,
    stocking, chimney, Santa, sleigh, reindeer, elf, present, ribbon, card, turkey, pudding, eggnog,
    gingerbread, manger, shepherd, Advent, Noel, garland, snow, family, feast, nutcracker, lights,
    poinsettia
wedding:
  title: Wedding Day
  words: >-
    bride, groom, vows, ring, veil, bouquet, aisle, altar, chapel, usher, best man, guests, toast,
    speech, cake, dance, music, confetti, rice, honeymoon, reception, invitation, flowers, lace,
    tiara, garter, kiss, love, couple, promise, bells, photos, ceremony, corsage, banquet
celebrations:
  title: Time to Celebrate
  words: >-
    party, birthday, anniversary, jubilee, festival, carnival, parade, feast, banquet, gala,
    reunion, fiesta, balloon, bunting, banner, streamer, confetti, fireworks, candle, cake, gift,
    card, toast, cheers, music, dancing, guests, host, invite, surprise, costume, sparkler,
    laughter, holiday, graduation, punch, speech
seaside:
  title: By the Seaside
  words: >-
    pier, promenade, sand, shell, pebble, wave, tide, surf, gull, crab, dune, cliff, cove, bay,
    lighthouse, deckchair, parasol, bucket, spade, towel, paddle, ice cream, postcard, arcade,
    boardwalk, driftwood, seaweed, breeze, spray, lifeguard, kite, jetty, sunset, horizon, shore,
    starfish, resort
ocean:
  title: Ocean Life
  words: >-
    whale, dolphin, porpoise, shark, orca, seal, walrus, manatee, turtle, octopus, squid, jellyfish,
    starfish, seahorse, urchin, anemone, coral, sponge, kelp, plankton, krill, lobster, crab,
    shrimp, barnacle, limpet, clam, oyster, stingray, marlin, tuna, barracuda, eel, narwhal,
    nautilus, conch, grouper
mountains:
  title: Mountains
  words: >-
    peak, summit, ridge, slope, valley, glacier, crag, cliff, ledge, pass, gorge, ravine, boulder,
    scree, snow, avalanche, altitude, alpine, chalet, climber, ascent, range, plateau, foothill,
    Everest, Alps, Andes, Rockies, Himalayas, Pyrenees, Matterhorn, Fuji, Kilimanjaro, eagle, ibex,
    cairn, vista
rivers:
  title: Rivers and Lakes
  words: >-
    stream, brook, creek, delta, estuary, source, bank, current, rapids, waterfall, meander, ripple,
    eddy, ford, weir, lock, bridge, ferry, reeds, lagoon, reservoir, tributary, Nile, Amazon,
    Thames, Danube, Rhine, Seine, Ganges, Volga, Hudson, Superior, Erie, Huron, Geneva, Yukon
forest:
  title: A Woodland Walk
  words: >-
    canopy, glade, clearing, thicket, grove, copse, path, trail, moss, fern, bracken, lichen, ivy,
    bramble, bark, branch, twig, root, leaf, acorn, pine cone, toadstool, bluebell, deer, fox,
    badger, squirrel, owl, woodpecker, stream, log, stump, shade, dappled, sapling, birdsong, rustle
desert:
  title: The Desert
  words: >-
    sand, dune, oasis, mirage, cactus, camel, caravan, nomad, palm, dates, arid, heat, sun, canyon,
    mesa, lizard, gecko, scorpion, coyote, jackal, meerkat, tortoise, roadrunner, yucca, agave,
    sagebrush, tumbleweed, Sahara, Gobi, Mojave, Kalahari, dust, rock, horizon, gazelle, mesquite
safari:
  title: On Safari
  words: >-
    lion, leopard, cheetah, elephant, giraffe, zebra, rhino, hippo, buffalo, antelope, gazelle,
    impala, gnu, hyena, jackal, warthog, baboon, meerkat, ostrich, vulture, crocodile, flamingo,
    mongoose, acacia, baobab, plains, waterhole, herd, pride, tracks, ranger, guide, lodge, camera,
    binoculars, sunset, aardvark
wildflowers:
  title: Wildflower Meadow
  words: >-
    poppy, daisy, clover, buttercup, cowslip, primrose, bluebell, harebell, foxglove, cornflower,
    thistle, teasel, yarrow, vetch, sorrel, chicory, dandelion, violet, orchid, heather, gorse,
    mallow, tansy, goldenrod, milkweed, columbine, larkspur, speedwell, trefoil, nettle, aster,
    flax, bees, pollen, nectar, grasses, hay
insects:
  title: Insects
  words: >-
    ant, bee, wasp, hornet, weevil, moth, butterfly, dragonfly, damselfly, mayfly, firefly, cricket,
    grasshopper, locust, cicada, aphid, earwig, termite, gnat, midge, mosquito, lacewing,
    caterpillar, chrysalis, larva, pupa, nymph, thorax, colony, swarm, monarch, scarab, katydid,
    flea, hive
beekeeping:
  title: Beekeeping
  words: >-
    hive, honey, comb, wax, queen, drone, worker, swarm, colony, nectar, pollen, apiary, smoker,
    veil, gloves, frame, brood, cell, larva, forage, clover, heather, blossom, buzz, sting, wings,
    waggle, royal jelly, extractor, jar, golden, sweet, mead, candle, hexagon, orchard, harvest
dogs:
  title: Dog Breeds
  words: >-
    beagle, boxer, collie, poodle, pug, corgi, spaniel, terrier, Labrador, retriever, setter,
    pointer, greyhound, whippet, dachshund, Dalmatian, bulldog, mastiff, husky, Samoyed, chihuahua,
    Pekingese, Pomeranian, schnauzer, Rottweiler, basset, bloodhound, sheepdog, Great Dane, Afghan,
    chow, borzoi, Airedale, Maltese, spitz, malamute, cairn
cats:
  title: Cats and Kittens
  words: >-
    purr, whiskers, paws, claws, tail, fur, tabby, calico, ginger, tortoiseshell, Siamese, Persian,
    Burmese, Manx, feline, litter, basket, cushion, catnip, collar, bell, saucer, cream, nap,
    stretch, pounce, prowl, scratch, groom, climb, curious, playful, yarn, mouse, lap, windowsill,
    sleek
horses:
  title: Horses
  words: >-
    mare, stallion, foal, colt, filly, pony, saddle, bridle, reins, stirrup, halter, girth, mane,
    tail, hoof, canter, gallop, trot, stable, paddock, pasture, hay, oats, groom, farrier, jockey,
    rider, dressage, palomino, chestnut, bay, mustang, Arabian, Shetland, harness, rosette
farm_life:
  title: Country Life
  words: >-
    farmhouse, barn, silo, stable, meadow, pasture, orchard, hedgerow, lane, stile, gate, tractor,
    harvest, haystack, bale, wheat, barley, cattle, sheep, goats, hens, geese, rooster, dairy,
    churn, shepherd, flock, village, cottage, windmill, brook, furrow, acre, paddock, granary,
    scarecrow
wild_animals:
  title: Wild Mammals
  words: >-
    fox, wolf, bear, deer, elk, moose, bison, badger, otter, beaver, weasel, stoat, mink, marten,
    lynx, bobcat, cougar, coyote, skunk, opossum, porcupine, hedgehog, mole, shrew, vole, squirrel,
    chipmunk, rabbit, hare, marmot, boar, bat, caribou, dormouse, armadillo, gopher
birdwatching:
  title: Birdwatching
  words: >-
    binoculars, scope, notebook, guide, feeder, seed, suet, nest, perch, roost, flock, plumage,
    feather, wing, beak, crest, talon, song, call, chirp, warble, migrate, habitat, wetland, marsh,
    hedgerow, dawn, patience, sighting, species, fledgling, wader, raptor, soar, hover, preen,
    camera
weather_watch:
  title: Weather Report
  words: >-
    forecast, sunny, cloudy, overcast, drizzle, shower, downpour, thunder, lightning, rainbow,
    breeze, gale, gust, fog, mist, haze, dew, frost, hail, sleet, snow, blizzard, humid, muggy,
    balmy, front, pressure, barometer, climate, cirrus, cumulus, monsoon, squall, degrees, outlook,
    thaw, isobar
astronomy:
  title: The Night Sky
  words: >-
    star, planet, moon, comet, meteor, asteroid, galaxy, nebula, orbit, eclipse, aurora, telescope,
    observatory, constellation, zodiac, zenith, crescent, crater, quasar, pulsar, supernova, cosmos,
    Orion, Sirius, Vega, Polaris, Pegasus, Andromeda, Cassiopeia, Venus, Mars, Jupiter, Saturn,
    Milky Way, twilight, lunar, equinox
gems:
  title: Gems and Minerals
  words: >-
    diamond, ruby, emerald, sapphire, opal, pearl, jade, amber, topaz, garnet, amethyst, quartz,
    agate, onyx, jasper, jet, beryl, zircon, peridot, turquoise, aquamarine, tourmaline, moonstone,
    malachite, obsidian, pyrite, mica, feldspar, crystal, carat, facet, coral, citrine, carnelian,
    calcite, sparkle
geology:
  title: Rocks and Fossils
  words: >-
    granite, basalt, marble, slate, shale, chalk, flint, limestone, sandstone, pumice, gneiss,
    schist, clay, gravel, pebble, boulder, lava, magma, volcano, crust, mantle, core, fault, strata,
    erosion, sediment, igneous, mineral, quarry, cavern, stalactite, ammonite, trilobite, glacier,
    geyser, canyon
elements:
  title: Chemical Elements
  words: >-
    hydrogen, helium, lithium, boron, carbon, nitrogen, oxygen, fluorine, neon, sodium, magnesium,
    silicon, chlorine, argon, potassium, calcium, titanium, chromium, iron, cobalt, nickel, copper,
    zinc, krypton, silver, iodine, xenon, tungsten, gold, mercury, lead, radium, barium, bismuth,
    bromine, manganese
laboratory:
  title: In the Laboratory
  words: >-
    beaker, flask, test tube, pipette, burner, funnel, filter, slide, lens, microscope, balance,
    goggles, gloves, sample, specimen, solution, crystal, acid, alkali, atom, molecule, cell,
    enzyme, formula, theory, method, result, data, measure, observe, experiment, reaction, catalyst,
    magnet, prism, tongs, litmus
inventions:
  title: Great Inventions
  words: >-
    wheel, compass, clock, paper, printing, telescope, microscope, engine, railway, bicycle,
    telegraph, telephone, radio, television, camera, light bulb, battery, dynamo, radar, laser,
    computer, internet, transistor, vaccine, typewriter, elevator, refrigerator, phonograph, loom,
    pulley, lever, abacus, glass, rocket, satellite, microwave
mathematics:
  title: Mathematics
  words: >-
    algebra, geometry, calculus, number, digit, fraction, decimal, percent, ratio, sum, product,
    factor, prime, integer, equation, formula, graph, axis, angle, radius, diameter, circle, square,
    cube, polygon, area, volume, average, median, theorem, proof, vector, matrix, tangent, symmetry,
    infinity, divide
egypt:
  title: Ancient Egypt
  words: >-
    pharaoh, pyramid, sphinx, Nile, papyrus, scribe, scarab, obelisk, temple, tomb, mummy, amulet,
    ankh, lotus, ibis, falcon, cobra, desert, oasis, delta, dynasty, chariot, linen, gold,
    hieroglyph, cartouche, Giza, Luxor, Thebes, Memphis, Cleopatra, Osiris, Horus, Anubis, reed,
    barge, throne
rome:
  title: Ancient Rome
  words: >-
    Caesar, emperor, senate, consul, forum, toga, tunic, sandal, laurel, legion, centurion, chariot,
    gladiator, arena, aqueduct, villa, mosaic, fresco, baths, temple, column, arch, atrium, Latin,
    scroll, empire, republic, citizen, tribune, Tiber, Pompeii, Augustus, Hadrian, Romulus, amphora,
    olive, eagle
myths:
  title: Myths and Legends
  words: >-
    Zeus, Hera, Apollo, Athena, Hermes, Poseidon, Artemis, Atlas, Hercules, Pegasus, Medusa, Midas,
    Pandora, Icarus, Olympus, Odin, Thor, Merlin, Arthur, Camelot, Excalibur, Avalon, Atlantis,
    dragon, phoenix, griffin, unicorn, centaur, mermaid, siren, oracle, nymph, muse, hero, quest,
    labyrinth, Cyclops
medieval:
  title: The Middle Ages
  words: >-
    castle, knight, squire, page, baron, king, queen, jester, minstrel, monk, abbey, manor, moat,
    turret, drawbridge, rampart, keep, banner, shield, lance, joust, tournament, herald, crest,
    chivalry, feast, goblet, mead, tapestry, guild, archer, falconry, pilgrim, parchment, lute,
    throne, blacksmith
explorers:
  title: Age of Discovery
  words: >-
    voyage, expedition, compass, sextant, chart, map, atlas, globe, galleon, caravel, mast, sail,
    anchor, captain, crew, navigator, horizon, latitude, longitude, equator, island, coast, cape,
    strait, passage, silk, cargo, trade, journal, landfall, Magellan, Cook, Drake, Hudson,
    Marco Polo, astrolabe
wild_west:
  title: The Old West
  words: >-
    cowboy, ranch, saddle, lasso, spurs, boots, bandanna, rodeo, corral, cattle, mustang, bronco,
    wagon, stagecoach, saloon, sheriff, deputy, badge, marshal, prairie, canyon, cactus, frontier,
    pioneer, homestead, gold rush, nugget, railroad, trail, campfire, banjo, buffalo, tumbleweed,
    wrangler, posse, chaps
victorian:
  title: Victorian Times
  words: >-
    bonnet, bustle, corset, crinoline, parasol, top hat, cravat, waistcoat, cameo, locket, lace,
    fan, gaslight, candle, carriage, hansom, railway, steam, telegram, butler, maid, governess,
    nursery, scullery, mangle, inkwell, quill, sampler, music hall, bandstand, Albert, queen,
    cobbles, chimney, factory, shilling
fifties:
  title: The Fabulous Fifties
  words: >-
    jukebox, diner, milkshake, soda, drive-in, rock and roll, jive, bop, swing, sock hop, ponytail,
    pompadour, petticoat, poodle skirt, loafers, denim, leather, chrome, convertible, hot rod,
    vinyl, record, radio, television, crooner, matinee, sitcom, suburb, bowling, skates, hoop, neon,
    sundae, prom, beatnik, Sputnik, quiff
childhood:
  title: Childhood Memories
  words: >-
    marbles, hopscotch, jacks, skipping, kite, tag, leapfrog, hide-and-seek, swing, slide, sandbox,
    tricycle, scooter, wagon, teddy, doll, train set, comics, crayons, paper boat, den, lemonade,
    lollipop, bedtime, lullaby, puddles, snowman, pigtails, chalk, recess, friends, circus, puppet,
    daisy chain, stilts, bubbles
attic:
  title: Up in the Attic
  words: >-
    trunk, chest, boxes, album, letters, diary, postcards, records, gramophone, typewriter, lamp,
    mirror, clock, quilt, cradle, doll, teddy, rocking horse, suitcase, hatbox, veil, medals,
    trophy, books, maps, frames, ornaments, rafters, beams, ladder, skylight, dust, cobweb,
    heirloom, keepsake, memories, sled
antiques:
  title: Antiques
  words: >-
    auction, bid, dealer, vintage, rare, patina, veneer, inlay, gilt, walnut, mahogany, porcelain,
    china, crystal, silver, pewter, brass, bronze, vase, urn, clock, bureau, dresser, cabinet,
    figurine, cameo, snuffbox, tapestry, hallmark, restore, value, collector, curio, Georgian,
    Regency, Art Deco, provenance
school_days:
  title: School Days
  words: >-
    blackboard, chalk, desk, inkwell, satchel, ruler, pencil, eraser, textbook, atlas, globe, bell,
    assembly, register, teacher, principal, pupil, lesson, homework, essay, spelling, grammar,
    history, geography, algebra, exam, report, grade, term, locker, library, uniform, playground,
    gym, choir, diploma, prize
cinema:
  title: At the Movies
  words: >-
    film, screen, ticket, popcorn, usher, aisle, balcony, matinee, premiere, trailer, sequel, actor,
    director, producer, script, scene, camera, studio, stunt, extra, cast, credits, comedy, drama,
    western, musical, romance, thriller, cartoon, reel, projector, award, Hollywood, costume,
    soundtrack, star, plot
stage:
  title: On the Stage
  words: >-
    actor, play, script, scene, curtain, wings, props, costume, makeup, spotlight, audience,
    applause, encore, bow, cue, prompt, rehearsal, audition, director, cast, chorus, role, lines,
    comedy, drama, farce, musical, matinee, balcony, stalls, foyer, ticket, usher, interval,
    monologue, understudy, backdrop
orchestra:
  title: Musical Instruments
  words: >-
    violin, viola, cello, harp, guitar, banjo, mandolin, ukulele, lute, sitar, piano, organ,
    accordion, harmonica, piccolo, oboe, clarinet, bassoon, saxophone, recorder, trumpet, cornet,
    trombone, tuba, horn, bugle, drum, timpani, cymbal, gong, triangle, xylophone, tambourine,
    bagpipes, zither, marimba
composers:
  title: Great Composers
  words: >-
    Bach, Mozart, Beethoven, Handel, Haydn, Brahms, Chopin, Liszt, Schubert, Schumann, Verdi,
    Puccini, Rossini, Vivaldi, Wagner, Mahler, Strauss, Debussy, Ravel, Bizet, Berlioz, Elgar,
    Holst, Purcell, Grieg, Sibelius, Dvorak, Tchaikovsky, Stravinsky, Prokofiev, Mendelssohn,
    Gershwin, Copland, Britten, Sousa, Joplin, Borodin
dancing:
  title: Shall We Dance
  words: >-
    waltz, tango, foxtrot, quickstep, rumba, samba, salsa, mambo, jive, swing, polka, ballet, tap,
    disco, twist, conga, bolero, flamenco, Charleston, minuet, jig, reel, hula, mazurka, ballroom,
    partner, rhythm, tempo, twirl, glide, sway, spin, dip, pirouette, sequins, shuffle, promenade
painting:
  title: The Artist's Studio
  words: >-
    easel, canvas, palette, brush, oils, acrylic, pastel, charcoal, gouache, ink, pencil, sketch,
    portrait, landscape, still life, mural, fresco, pigment, varnish, primer, wash, glaze, tint,
    hue, shade, tone, texture, perspective, model, frame, gallery, smock, sienna, umber, cobalt,
    turpentine, stroke
books:
  title: A Good Book
  words: >-
    novel, author, chapter, page, cover, spine, title, preface, index, plot, hero, character,
    narrator, dialogue, mystery, romance, fantasy, memoir, biography, poetry, fable, saga, sequel,
    fiction, classic, paperback, hardback, library, shelf, bookmark, reader, editor, publisher,
    volume, edition, epilogue, blurb
poetry:
  title: Poetry
  words: >-
    verse, stanza, rhyme, rhythm, sonnet, ode, ballad, haiku, limerick, elegy, epic, lyric, couplet,
    quatrain, refrain, metaphor, simile, imagery, cadence, syllable, iambic, muse, bard, laureate,
    recite, anthology, Keats, Shelley, Byron, Burns, Blake, Frost, Milton, Tennyson, Whitman,
    Wordsworth
mystery:
  title: Detective Stories
  words: >-
    clue, sleuth, suspect, alibi, motive, witness, evidence, inspector, constable, case, riddle,
    puzzle, secret, cipher, disguise, footprint, fingerprint, red herring, twist, plot, butler,
    manor, library, letter, diary, key, shadow, fog, deduce, solve, hunch, culprit, confess, reveal,
    notebook, intrigue, trail
letters:
  title: Letters and Stamps
  words: >-
    envelope, stamp, postmark, address, postcard, parcel, package, airmail, mailbox, courier,
    delivery, sender, reply, pen pal, ink, nib, quill, paper, notelet, seal, wax, signature,
    greeting, dear, sincerely, regards, postscript, invitation, telegram, album, collector,
    tweezers, hinge, mint, perforation, watermark, postage
photography:
  title: Photography
  words: >-
    camera, lens, shutter, aperture, focus, zoom, flash, tripod, filter, film, negative, print,
    album, frame, portrait, landscape, snapshot, exposure, darkroom, develop, enlarge, crop, pixel,
    digital, sepia, contrast, light, shadow, pose, smile, studio, viewfinder, panorama, angle,
    macro, slide, candid
knitting:
  title: Knitting
  words: >-
    yarn, wool, needles, stitch, purl, cast on, bind off, row, rib, cable, garter, moss, pattern,
    gauge, tension, skein, ball, ply, alpaca, mohair, merino, cashmere, cotton, chunky, scarf,
    sweater, cardigan, mittens, socks, shawl, blanket, bobble, marker, loop, increase, sleeve,
    Fair Isle
sewing:
  title: The Sewing Box
  words: >-
    needle, thread, thimble, pins, scissors, bobbin, spool, button, hook, snap, ribbon, lace,
    elastic, tape, chalk, pattern, fabric, seam, hem, dart, pleat, tuck, gather, baste, stitch,
    darn, mend, patch, lining, cuff, collar, machine, treadle, embroider, tailor, bias
quilting:
  title: Quilting
  words: >-
    patchwork, block, square, triangle, hexagon, strip, border, binding, batting, backing, layer,
    piece, stitch, thread, needle, thimble, hoop, frame, template, ruler, cutter, mat, cotton,
    calico, scraps, pattern, motif, log cabin, star, sampler, heirloom, seam, press, baste,
    medallion
fabrics:
  title: Fabrics
  words: >-
    cotton, linen, silk, wool, satin, velvet, denim, tweed, corduroy, flannel, fleece, felt, lace,
    chiffon, organza, taffeta, tulle, muslin, calico, gingham, tartan, paisley, brocade, damask,
    chintz, canvas, burlap, jersey, cashmere, mohair, suede, nylon, rayon, polyester, poplin,
    seersucker, chenille
pottery:
  title: Pottery
  words: >-
    clay, wheel, kiln, glaze, slip, throw, fire, coil, slab, pinch, wedge, trim, shape, sponge,
    bisque, porcelain, stoneware, earthenware, terracotta, ceramic, china, vase, bowl, jug, mug,
    plate, tile, urn, teapot, handle, spout, studio, apron, kaolin, crackle, enamel
woodwork:
  title: The Woodworker
  words: >-
    timber, plank, board, grain, knot, oak, pine, walnut, maple, cherry, veneer, plywood, dowel,
    joint, dovetail, tenon, groove, bevel, chisel, plane, lathe, mallet, clamp, bench, sawdust,
    shavings, sandpaper, varnish, stain, polish, glue, screw, nail, carve, whittle, cabinet, rasp
crafts:
  title: Arts and Crafts
  words: >-
    origami, collage, mosaic, crochet, weaving, beading, decoupage, embroidery, tapestry,
    calligraphy, basketry, scrapbook, stencil, batik, felt, glue, scissors, paper, card, ribbon,
    glitter, sequins, buttons, yarn, twine, wire, clay, paint, brush, stamp, loom, wreath, candle,
    raffia, tassel, handmade
decorating:
  title: Home Improvement
  words: >-
    paint, primer, roller, brush, ladder, wallpaper, paste, plaster, filler, sandpaper, varnish,
    tile, grout, carpet, flooring, shelf, bracket, hinge, screw, nail, drill, level, measure,
    sealant, plumbing, wiring, socket, switch, insulation, gutter, ceiling, cabinet, renovate,
    repair, swatch, gloss, stencil
furniture:
  title: Furniture
  words: >-
    sofa, couch, armchair, recliner, rocker, stool, bench, table, desk, bureau, dresser, wardrobe,
    cabinet, cupboard, sideboard, bookcase, shelf, chest, trunk, crib, cradle, bunk, futon, divan,
    settee, hammock, mirror, lamp, screen, console, hutch, headboard, chaise, vanity
fireside:
  title: By the Fireside
  words: >-
    hearth, mantel, logs, kindling, embers, flame, glow, crackle, chimney, poker, bellows, grate,
    coal, armchair, cushion, blanket, quilt, rug, slippers, robe, cocoa, tea, toast, chestnuts,
    candle, lamp, novel, puzzle, knitting, stories, warmth, snug, comfort, doze, evening, clock,
    quiet
buildings:
  title: Architecture
  words: >-
    arch, column, pillar, dome, spire, tower, turret, vault, buttress, gable, eaves, cornice,
    facade, portico, porch, balcony, terrace, atrium, cloister, nave, lintel, keystone, staircase,
    window, brick, marble, Gothic, Baroque, Tudor, cathedral, palace, mansion, cottage, bungalow,
    pagoda, blueprint
capitals:
  title: Capital Cities
  words: >-
    London, Paris, Rome, Madrid, Lisbon, Dublin, Berlin, Vienna, Prague, Warsaw, Budapest, Athens,
    Oslo, Stockholm, Helsinki, Copenhagen, Amsterdam, Brussels, Bern, Cairo, Nairobi, Accra, Tokyo,
    Seoul, Bangkok, Hanoi, Manila, Canberra, Wellington, Ottawa, Washington, Havana, Lima, Quito,
    Santiago, Nassau, Reykjavik
countries:
  title: Around the World
  words: >-
    France, Spain, Italy, Greece, Portugal, Ireland, Norway, Sweden, Finland, Denmark, Poland,
    Austria, Germany, Canada, Mexico, Brazil, Peru, Chile, Argentina, Jamaica, Kenya, Ghana,
    Morocco, India, Nepal, China, Thailand, Vietnam, Australia, New Zealand, Fiji, Iceland, Belgium,
    Panama, Malta
islands:
  title: Islands
  words: >-
    Hawaii, Tahiti, Fiji, Samoa, Tonga, Bali, Java, Borneo, Sumatra, Tasmania, Madagascar,
    Mauritius, Zanzibar, Sicily, Sardinia, Corsica, Capri, Malta, Crete, Rhodes, Corfu, Cyprus,
    Majorca, Madeira, Iceland, Greenland, Skye, Orkney, Jersey, Bermuda, Jamaica, Cuba, Barbados,
    Aruba, Trinidad, Nantucket, Antigua
britain:
  title: A Tour of Britain
  words: >-
    London, York, Bath, Oxford, Cambridge, Dover, Brighton, Bristol, Chester, Durham, Windsor,
    Canterbury, Edinburgh, Cardiff, Cornwall, Devon, Kent, Wales, Scotland, Highlands, Stonehenge,
    Thames, Big Ben, castle, abbey, palace, village, cottage, pub, moor, glen, tartan, cricket,
    scone, thatch
tropics:
  title: Tropical Paradise
  words: >-
    palm, coconut, lagoon, reef, atoll, beach, sand, surf, hammock, breeze, sunset, mango, papaya,
    guava, pineapple, banana, hibiscus, orchid, frangipani, bamboo, parrot, toucan, gecko, turtle,
    dolphin, coral, conch, snorkel, canoe, sarong, ukulele, volcano, waterfall, turquoise, cabana,
    mangrove, balmy
trains:
  title: All Aboard
  words: >-
    locomotive, engine, steam, diesel, carriage, wagon, caboose, tender, boiler, piston, whistle,
    signal, track, rails, sleeper, siding, junction, tunnel, viaduct, station, platform, ticket,
    timetable, conductor, porter, guard, driver, express, freight, coal, buffer, gauge, depot,
    luggage, berth, crossing, journey
sailing:
  title: Setting Sail
  words: >-
    yacht, dinghy, sloop, ketch, schooner, catamaran, mast, boom, jib, spinnaker, keel, hull, bow,
    stern, deck, cabin, galley, helm, tiller, rudder, anchor, buoy, mooring, marina, port,
    starboard, tack, knot, winch, compass, chart, breeze, tide, skipper, crew, regatta
cars:
  title: On the Road
  words: >-
    engine, wheel, brake, clutch, gear, pedal, mirror, bumper, fender, wiper, horn, headlight,
    dashboard, seat belt, battery, radiator, exhaust, fuel, garage, sedan, convertible, roadster,
    highway, junction, bridge, tunnel, lane, detour, signpost, traffic, map, motel, journey,
    mileage, driver, parking, scenic
aviation:
  title: Taking Flight
  words: >-
    pilot, crew, cabin, galley, wing, tail, rudder, flaps, propeller, engine, jet, glider, biplane,
    airship, balloon, helicopter, runway, hangar, tower, radar, terminal, gate, landing, taxi,
    climb, cruise, altitude, clouds, throttle, fuselage, compass, beacon, aisle, window, boarding,
    steward
fishing:
  title: Gone Fishing
  words: >-
    rod, reel, line, hook, bait, lure, fly, float, sinker, net, tackle, waders, cast, bite, nibble,
    catch, release, angler, trout, salmon, pike, perch, carp, bass, bream, minnow, river, lake,
    pond, stream, bank, jetty, boat, ripple, patience, spinner
golf:
  title: A Round of Golf
  words: >-
    tee, green, fairway, rough, bunker, hole, flag, pin, driver, putter, wedge, iron, wood, caddie,
    cart, bag, swing, stance, grip, chip, pitch, slice, hook, divot, par, birdie, eagle, bogey,
    albatross, handicap, scorecard, clubhouse, links, course, stroke, dogleg, fore
hiking:
  title: Hitting the Trail
  words: >-
    boots, socks, backpack, map, compass, canteen, snack, poles, jacket, path, track, route, ridge,
    summit, valley, meadow, forest, stream, waterfall, stile, cairn, signpost, marker, lookout,
    view, ascent, ramble, trek, stroll, wander, stride, pace, miles, shelter, wildlife, fresh air
games:
  title: Cards and Board Games
  words: >-
    chess, checkers, backgammon, dominoes, bingo, bridge, whist, rummy, poker, canasta, cribbage,
    solitaire, hearts, spades, clubs, diamonds, ace, king, queen, jack, joker, deck, shuffle, deal,
    trick, dice, counter, token, pawn, rook, bishop, knight, score, turn, winner, charades, euchre
wellbeing:
  title: Rest and Relaxation
  words: >-
    calm, peace, quiet, serene, tranquil, breathe, stretch, yoga, meditate, massage, sauna, spa,
    bath, candle, lavender, nap, sleep, dream, unwind, stroll, garden, music, reading, hammock,
    sunshine, comfort, gentle, balance, harmony, leisure, pamper, soothe, refresh, retreat,
    stillness, smile, gratitude
friendship:
  title: Kind Words
  words: >-
    friend, caring, gentle, loyal, honest, generous, patient, warm, cheerful, thoughtful, helpful,
    gracious, sincere, tender, trust, respect, share, listen, comfort, support, welcome, thanks,
    praise, smile, laughter, hug, joy, hope, love, cherish, devoted, faithful, courtesy, goodwill,
    empathy, affection, companion
fair:
  title: The County Fair
  words: >-
    carousel, Ferris wheel, rides, tickets, booth, stall, tent, prize, ribbon, rosette, judge,
    contest, raffle, parade, band, banner, bunting, popcorn, candy, lemonade, pie, jam, honey,
    quilt, pumpkin, livestock, pony, sheep, tractor, rodeo, juggler, clown, balloon, ring toss,
    crowd, fireworks
clocks:
  title: Clocks and Time
  words: >-
    second, minute, hour, day, week, month, year, decade, century, dawn, noon, dusk, midnight,
    moment, calendar, watch, alarm, sundial, pendulum, hands, face, chime, tick, cuckoo,
    grandfather, spring, gear, cog, quartz, winding, timer, punctual, early, late, schedule, era
