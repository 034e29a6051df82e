# The words that bookgen knows in class lists. Letter case, accents, spaces and punctuation do not count.

# What a column holds, by its heading.
headings:
  # Beside a first name alone, or a family name alone, "Name" is the other one.
  whole_name: [
    name, names, full name, display name, last first, last name first name, first last, surname forename, sortable name,
    pupil, pupils, student, students, child, children, learner,
    naam, namen, volledige naam, leerling, leerlingen, Schüler, Schülerin, Name Vorname, vollständiger Name,
    nom, nom complet, nom prénom, nom et prénom, élève, élèves, étudiant,
    nombre completo, apellidos y nombre, apellidos nombre, nombre y apellidos, alumno, alumna, alumno/a, alumnos, estudiante,
    alunno, alunni, studente, nominativo, cognome e nome, nome e cognome, nome completo, aluno,
    namn, navn, elev, nimi, oppilas, uczeń, imię i nazwisko, nazwisko i imię, žák, név, tanuló,
    ad soyad, adı soyadı, ADI SOYADI, öğrenci, ФИО, ПІБ, ученик, учень, ονοματεπώνυμο,
    姓名, 学生姓名, 氏名, 名前, 이름, 성명, الاسم, اسم الطالب, नाम]
  first_name: [
    first name, first names, first, forename, forenames, given name, given names, Christian name,
    voornaam, voornamen, Vorname, prénom, prénoms, nombre, nombres, nome, primeiro nome, förnamn, fornavn, etunimi,
    imię, jméno, meno, keresztnév, prenume, ad, adı, ADI, isim, имя, ім'я, όνομα, الاسم الأول, 名]
  # It takes the place of the first name, where it is filled in.
  preferred_name: [
    preferred name, preferred first name, preferred forename, preferred given name, chosen name, chosen forename, known as,
    roepnaam, Rufname, tilltalsnamn, kutsumanimi]
  last_name: [
    last name, last, surname, family name, last initial, achternaam, Nachname, Familienname, long name, Langname,
    nom de famille, apellido, apellidos, apellido 1, primer apellido, apellido paterno, cognome, sobrenome, apelido,
    efternamn, efternavn, etternavn, sukunimi, nazwisko, příjmení, priezvisko, vezetéknév, nume,
    soyad, soyadı, SOYADI, soyisim, фамилия, прізвище, επώνυμο, اسم العائلة, 姓]
  preferred_last_name: [preferred surname, preferred last name, preferred family name, chosen surname]
  second_last_name: [apellido 2, segundo apellido, apellido materno]
  # The "van den" of Noor van den Berk.
  particle: [
    tussenvoegsel, tussenvoegsels, tussenvoeg., tussenv., tussen, tussenvgsl, tv, tsv, voorvoegsel, voorvoegsels, voorv.,
    infix, surname prefix, last name prefix, particle, particule, Vorsatzwort, Namensvorsatz]
  group: [group, groep, Gruppe, groupe, grupo, gruppo]
  # A number or an address that every pupil has, and a row of averages lacks.
  identity: [
    id, id number, number, nummer, UPN, email, email address, mail, user name, login, SIS user id, SIS login id, sourced id,
    Benutzername, Kurzname, short name, gebruikersnaam, identifiant, usuario, 学号]
  # It says who is a pupil, in the terms `pupil` and `not_a_pupil` below. Any other word in it is an error.
  role: [
    role, roles, user role, user type, Rolle, Rollen, rol, ruolo, papel, roll, rooli, rola, роль,
    status, enrolment status, enrollment status, statut, estado, stato, situação, статус]
  # Yes or no.
  enrolled: [active, is active, enrolled, on roll, actief, aktiv, actif, activo, attivo, ativo]
  # These hold no part of a name.
  other: [
    gender, sex, class, form, year, grade, grade level, reg group, section, DOB, date of birth, age, teacher, tutor, house,
    language, lang, country, city, town, address, notes, comment, comments,
    klas, geslacht, woonplaats, taal, Klasse, Geschlecht, Ort, Wohnort, Sprache, Land, classe, sexe, ville, langue, clase, sexo, idioma]

terms:
  # Whose name it is, before or after a heading: "Student's legal surname", "Nom de l'élève".
  owner: [
    student, student's, pupil, pupil's, child, child's, learner, learner's, legal, official, Schüler, leerling, elev, elevens,
    oppilaan, öğrenci, of student, of pupil, of child, of the student, de l'élève, élève, des Schülers, des Kindes,
    del alumno, del alumno/a, del estudiante, do aluno, alunno, studente, ucznia, žáka, ученика]
  # Headings that are also somebody's name. One of these alone does not make a header.
  also_a_name: [Child, Childs, Last, First, Zak, Nev, Nimi, Ad, Adı, Adi, Elev, Meno, Nume, Isim, Nom]
  # These suggest a title, above a list or over a part of it.
  title: [
    class, list, roster, register, year, grade, school, group, boys, girls, groep, jongens, meisjes,
    Klasse, Klassenliste, Liste, Gruppe, Jungen, Mädchen, classe, groupe, garçons, filles, clase, lista, grupo]
  # The words of a particle, for a column whose heading is not known.
  particle: [
    van, de, den, der, het, "'t", te, ten, ter, in, op, aan, uit, vd, von, vom, zu, zur, zum, du, des, la, le, del, della,
    di, da, das, do, dos, el, al, af, bin, binti]
  # Roles and statuses that get a sheet.
  pupil: [
    student, students, pupil, learner, child, student enrollment, leerling, Schüler, Schülerin, Schüler/in, Teilnehmer, Teilnehmer/in,
    élève, étudiant, alumno, alumna, alumno/a, estudiante, alunno, studente, aluno, estudante, elev, oppilas, uczeń, žák, ученик, студент,
    active, enrolled, current, on roll, registered, invited, new, actief, ingeschreven, aktiv, actif, inscrit, activo, matriculado,
    attivo, ativo]
  # Those that get none.
  not_a_pupil: [
    teacher, non-editing teacher, editing teacher, co-teacher, teacher enrollment, instructor, tutor, TA, TA enrollment,
    teaching assistant, assistant, aide, staff, faculty, principal, head teacher, counselor, proctor, manager, admin, administrator,
    site administrator, district administrator, system administrator, designer, designer enrollment, observer, observer enrollment,
    guardian, parent, relative, carer, mother, father,
    leraar, leerkracht, docent, medewerker, ouder, verzorger, Lehrer, Lehrerin, Lehrer/in, Lehrkraft, Trainer/in, Eltern,
    Erziehungsberechtigte, enseignant, professeur, responsable, profesor, profesora, docente, padre, madre, insegnante, genitore,
    professor, lärare, lærer, opettaja, nauczyciel, učitel, учитель,
    inactive, not active, not current, withdrawn, left, leaver, off roll, dropped, unenrolled, transferred, transferred out,
    graduated, suspended, archived, deleted, to be deleted, inactief, uitgeschreven, inaktiv, ausgetreten, abgemeldet, inactif,
    radié, inactivo, baja, ritirato, inativo]
  no: ["no", "n", "false", "0", nee, nein, non, não, nej, onwaar, falsch, faux, falso]
  # What people type to say that there is no preferred name. A dash or a question mark counts too.
  nothing: ["-", n/a, none, "null", nil, same, unknown, tbc, x, n.v.t., geen, kein, keine, k.A., aucun, néant, ninguno]
  # A row is a gradebook's own when its name has one of these, and otherwise only figures and the words `beside_total`.
  total: [
    total, totals, subtotal, sum, count, average, averages, avg, mean, median, maximum, minimum, highest, lowest, deviation, std, stdev,
    points, score, date, weight, weighting, number, test, posting, muted,
    totaal, aantal, gemiddelde, punten, datum, Gesamt, Summe, Anzahl, Durchschnitt, Gesamtdurchschnitt, Klassendurchschnitt,
    Gruppendurchschnitt, Mittelwert, Punkte, effectif, moyenne, fecha, puntos, promedio, totale, punti,
    summa, medelvärde, gjennomsnitt, gennemsnit, keskiarvo, yhteensä, średnia, razem, průměr, celkem, átlag, ortalama, toplam,
    итого, всего, среднее, 合计, 合計, 平均, 평균, 합계]
  beside_total: [
    overall, grand, class, group, course, year, standard, possible, available, max, min, dev, due, out, of, the, for, all,
    pupil, pupils, student, students, children, boys, girls, grade, manual,
    algemeen, totale, klas, groep, leerlingen, Klasse, Schüler, der, générale, général, classe, groupe, élèves, de, du, la, del,
    general, clase, grupo, alumnos]
