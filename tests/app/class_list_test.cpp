#include "app/input/class_list.hpp"

#include "app/input/names.hpp"
#include "app/spec/data_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

ClassList list_from(std::string_view text, const ChosenColumns& chosen = {}) {
  return parse_class_list(split_rows(text), chosen, list_words());
}

Words names_listed(std::string_view text, const ChosenColumns& chosen = {}) {
  Words names;
  const ClassList list = list_from(text, chosen);
  for (const ListedPupil& pupil : list.pupils) names.push_back(pupil.name);
  return names;
}

int line_refused(std::string_view text) {
  try {
    list_from(text);
  } catch (const LineRefusal& why) {
    return why.line;
  }
  return 0;
}

TEST(ClassList, PreferredNamesWinAndTotalsAreNoPupils) {
  EXPECT_EQ(names_listed("Legal Surname,Forename,Preferred Surname\nDíaz,Ana,\nCarter,Ben,Lee\n"),
            (Words{"Ana Díaz", "Ben Lee"}));
  EXPECT_EQ(
      names_listed(
          "Surname,Forename,Preferred name\nDíaz,Ana,N/A\nCarter,Ben,-\nLee,Joanna,Jo\nWu,Mei,?\n"),
      (Words{"Ana Díaz", "Ben Carter", "Jo Lee", "Mei Wu"}));
  EXPECT_EQ(line_refused("Surname,Forename\nDíaz,Ana\nJones (left 12/12),Amy\nCarter,Ben\n"), 3);
  for (const std::string foot : {"Total,2,", "Total pupils: 2,,", ",,Anzahl 2"}) {
    EXPECT_EQ(names_listed("Surname,Forename,Class\nDíaz,Ana,4B\nCarter,Ben,4B\n" + foot),
              (Words{"Ana Díaz", "Ben Carter"}));
  }
}

TEST(ClassList, EastAsianNamesKeepTheFamilyNameFirst) {
  EXPECT_EQ(first_name_first("王, 小明"), "王小明");
  EXPECT_EQ(first_name_first("Wang, Xiaoming"), "Xiaoming Wang");
  EXPECT_EQ(names_listed("学号,姓,名\n1,王,小明\n2,李,华\n"), (Words{"王小明", "李华"}));
}

TEST(ClassList, ReadsTheSameNamesHoweverTheyAreSaved) {
  for (const char* text :
       {"Ana Díaz\nBen Carter",
        "Name\nAna Díaz\nBen Carter\n",
        "Díaz, Ana\nBen Carter\n",
        "Pupils\nName\nAna Díaz\nBen Carter\n",
        "Teacher name,Mrs Lee\nStudent,ID,Class\nAna Díaz,1,4B\nBen Carter,2,4B\n",
        "Student,Student name\n101,Ana Díaz\n102,Ben Carter\n",
        "First name,Last name\nAna,Díaz\nBen,Carter\n",
        "Surname;Forename\nDíaz;Ana\nCarter;Ben\n",
        "ID\tSTUDENT NAME\tBorn\n7\tAna Díaz\t2018\n8\tBen Carter\t2017\n",
        "Nom;Prénom\nDíaz;Ana\nCarter;Ben\n",
        "Name;Vorname\nDíaz;Ana\nCarter;Ben\n",
        "sep=;\nName;Age\nAna Díaz;9\nBen Carter;8\n",
        "Class 4B,\n,\nFirst name,Last name\n\nAna,Díaz\n,\nBen,Carter\n,\n\n",
        "\"First name\",\"Last name\"\n\"Ana\",\"Díaz\"\n\"Ben\",\"Carter\"\n",
        "```csv\nAna Díaz\nBen Carter\n```\n",
        "# Class 4B\n1. Ana Díaz\n2. Ben Carter\n",
        "• Ana Díaz\n• Ben Carter\n",
        "| # | Name |\n|---|:--|\n| 1 | Ana Díaz |\n| 2 | Ben Carter |\n",
        "#,Name\n1,Ana Díaz\n2,Ben Carter\n",
        "Name\n====\nAna Díaz\nBen Carter\n",
        "1,Ana Díaz,4B,ana@example.org\n2,Ben Carter,4B,ben@example.org\n",
        "Name\n  Ana   Di\u0301az \nName\nBen\u00A0Carter\n"}) {
    EXPECT_THAT(names_listed(text), testing::ElementsAre("Ana Díaz", "Ben Carter")) << text;
  }
}

TEST(ClassList, KeepsPunctuationThatBelongsToAName) {
  EXPECT_THAT(names_listed("Díaz, Ana\nCarter, Ben\n"),
              testing::ElementsAre("Ana Díaz", "Ben Carter"));
  EXPECT_THAT(names_listed("Name,Age\n\"Díaz, Ana\",9\n\"Ben \"\"Benny\"\" O'Neil\",8\n"),
              testing::ElementsAre("Ana Díaz", "Ben \"Benny\" O'Neil"));
  EXPECT_THAT(names_listed("Name\nDíaz, Ana\n"), testing::ElementsAre("Ana Díaz"));
  EXPECT_THAT(names_listed("Name;Age\nDíaz, Ana;9\n"), testing::ElementsAre("Ana Díaz"));
}

TEST(ClassList, ReadsASecondFamilyNameOrAnInitial) {
  EXPECT_THAT(names_listed("Nombre,Apellido 1,Apellido 2\nAna,Díaz,Ruiz\n"),
              testing::ElementsAre("Ana Díaz Ruiz"));
  EXPECT_THAT(names_listed("Name,Last Initial\nAna,D\n"), testing::ElementsAre("Ana D"));
}

TEST(ClassList, ReadsPrefixesAndGroupsAndKnowsTheirLines) {
  const auto pupils =
      list_from("Achternaam;Tussenvoegsel;Voornaam;Groep\n\nBerg;van den;Els;Steun\nVos;;Jan;\n")
          .pupils;
  ASSERT_EQ(pupils.size(), 2U);
  EXPECT_EQ(pupils[0].name, "Els van den Berg");
  EXPECT_EQ(pupils[0].group, "Steun");
  EXPECT_EQ(pupils[0].line, 3);
  EXPECT_EQ(pupils[1].name, "Jan Vos");
  EXPECT_EQ(pupils[1].group, "");
}

TEST(ClassList, KnowsHeadersInOtherLanguagesWithoutADoubt) {
  for (const char* header :
       {"Legal Surname,Preferred Forename", "COGNOME,NOME", "Nazwisko,Imię", "Příjmení,Jméno",
        "Soyadı,Adı", "Efternamn,Förnamn", "Фамилия,Имя", "Nom de l'élève,Prénom de l'élève",
        "Student's last name,Student's first name", "Last,First"}) {
    EXPECT_EQ(names_listed(std::string(header) + "\nDíaz,Ana\nCarter,Ben\n"),
              (Words{"Ana Díaz", "Ben Carter"}))
        << header;
  }
}

TEST(ClassList, TakesThePreferredNameWhereThereIsOne) {
  EXPECT_THAT(names_listed("Forename,Surname,Known as\nRobert,Vale,Bob\nAna,Díaz,\n"),
              testing::ElementsAre("Bob Vale", "Ana Díaz"));
}

TEST(ClassList, ANameIsNoHeadingAndNoTotal) {
  EXPECT_THAT(names_listed("Ivy,Last\nMo,Child\nZak,Ford\n", {{"1", "2"}}),
              testing::ElementsAre("Ivy Last", "Mo Child", "Zak Ford"));
  EXPECT_THAT(names_listed("Max\nZak\nSophea Mean\nMax Marks\n"), testing::SizeIs(4));
  EXPECT_THAT(names_listed("First,Last,ID,Quiz\nAna,Díaz,2,8\nSukarno,,1,7\nSam,New,,9\n"),
              testing::ElementsAre("Ana Díaz", "Sukarno", "Sam New"));
}

TEST(ClassList, LeavesAGradebooksOwnRowsOutAndSaysSo) {
  const ClassList known = list_from(
      "Student,ID,Quiz\n,,Manual Posting\nPoints Possible,,10\n\"Vale, Rob\",7,9\n\"Student, "
      "Test\",8,\nGroup average (4B),,9\n,Total,9\nMoyenne de la classe,,9\n");
  EXPECT_EQ(known.pupils.size(), 1U);
  EXPECT_THAT(known.left_out,
              testing::ElementsAre("Manual Posting", "Points Possible 10", "Student, Test 8",
                                   "Group average (4B) 9", "Total 9", "Moyenne de la classe 9"));
}

TEST(ClassList, StopsAtARowThatMayBeOneOfMarks) {
  const std::string pupils = "Vale,Rob,r@example.org,9\nDíaz,Ana,a@example.org,8\n";
  EXPECT_EQ(line_refused("Nazwisko,Imię,E-mail,Test\nPunkty,,,100\n" + pupils), 2);
  EXPECT_EQ(line_refused("Surname,Forename,Mail,Test\n" + pupils + "Batez bestekoa,,,8.5\n"), 4);
  EXPECT_EQ(line_refused("Surname,Forename,Mail,Test\n" + pupils + "Made by SchoolDesk\n"), 4);
  EXPECT_EQ(line_refused("Name,ID,Test\nRob Vale,1,9\nAna Díaz,2,8\nBatez bestekoa,,8.5\n"), 4);
  EXPECT_EQ(line_refused("First,Last,ID\nSukarno,,1\nAna,Díaz,2\n"), 2);
  EXPECT_EQ(line_refused("Student,ID,Quiz\n,,Manual\nRob Vale,7,9\n"), 2);
  EXPECT_EQ(line_refused("Student,ID\nRob Vale,7\nPrinted: 4 May\n"), 3);
}

TEST(ClassList, OnlyPupilsWhoAreOnTheRollGetASheet) {
  for (const char* text :
       {"Name,Role\nAna Díaz,Student\nJo Fox,Teacher\nBen Lee,\"Tutor, Student\"\n",
        "Name,Status\nAna Díaz,\nJo Fox,tobedeleted\nBen Lee,active\n",
        "Name;Rolle\nAna Díaz;Schülerin\nJo Fox;Lehrkraft\nBen Lee;Schüler\n",
        "Name,Enrolled\nAna Díaz,yes\nJo Fox,FALSE\nBen Lee,1\n"}) {
    EXPECT_EQ(names_listed(text), (Words{"Ana Díaz", "Ben Lee"})) << text;
    EXPECT_THAT(list_from(text, {{"Name"}}).left_out,
                testing::ElementsAre(testing::StartsWith("Jo Fox (")))
        << text;
  }
}

TEST(ClassList, StopsAtARoleThatIsInDoubt) {
  EXPECT_THAT(
      refusal_of([] { list_from("Jo Fox,teacher\nAna Díaz,student\nBen Lee,student\n", {{"1"}}); }),
      testing::HasSubstr("heading Role"));
  EXPECT_EQ(line_refused("Name;Art\nJo Fox;Lehrkraft\nAna Díaz;Schülerin\n"), 3);
  EXPECT_EQ(line_refused("Name,Role\nAna Díaz,student\nJo Fox,librarian\n"), 3);
  const std::string rest = ",State,Hand,Contact\nAna Díaz,Narrator,Finished,left,mother\n";
  EXPECT_EQ(line_refused("Name,Role" + rest), 2);
  EXPECT_EQ(names_listed("Name,Notes" + rest), Words{"Ana Díaz"});
}

TEST(ClassList, AParticleGoesBeforeTheFamilyName) {
  for (const char* text : {"Voornaam;Voorv.;Achternaam\nEls;van 't;Hof\nJan;;Vos\n",
                           "Voornaam;Achternaam\nEls;Hof, van 't\nJan;Vos\n",
                           "Naam;Klas\nHof, Els van 't;5\nVos, Jan;5\n"})
    EXPECT_EQ(names_listed(text), (Words{"Els van 't Hof", "Jan Vos"})) << text;
}

TEST(ClassList, ALoginIsNoPartOfAName) {
  EXPECT_EQ(names_listed("Name;Langname;Vorname\nHuberLen;Huber;Lena\n"), Words{"Lena Huber"});
  EXPECT_EQ(names_listed("Name;Vorname\nMcKay;Lena\nvon Arx;Urs\nHuber;Tim\n"),
            (Words{"Lena McKay", "Urs von Arx", "Tim Huber"}));
}

TEST(ClassList, ListsTheColumnsThatAreInDoubtUntilTheyAreChosen) {
  for (const char* text : {"Ana,Díaz\nBen,Carter\n",
                           "Abizena,Izena\nDíaz,Ana\n",
                           "Surname,Izena\nDíaz,Ana\nCarter,Ben\n",
                           "Forename,Abizena\nAna,Díaz\nBen,Carter\n",
                           "Name,Name\nAna Díaz,Mr Fox\n",
                           "Ikaslea\nAna Díaz\nBen Carter\n",
                           "Oak class\nAna\nBen\n",
                           "Ana Díaz, Red\nBen Lee, Red\nCy Fox, Red\n",
                           "Name,Known as\nRobert,Bob\n",
                           "Name,Vorname\nHuberLen,Lena\nWolfTim,Tim\n",
                           "Name,Vorname\nlhuber,Lena\ntwolf,Tim\n",
                           "Name,Vorname,FN\nHUB,Lena,Huber\nWOL,Tim,Wolf\n",
                           "Name,Class\nl.huber,4B\nwolf7,4B\n",
                           "First name,Middle name,Last name\nEls,van der,Hof\nJan,,Vos\n",
                           "First name,Long name\nAna,Ana Díaz\n",
                           "Pupil,First name,Last name\nAna Díaz,Jo,Fox\n",
                           "Pupil,First name,Last name\nAna Díaz,Marta,Díaz\n",
                           "Name,Sortable name\nAna Díaz,\"Díaz, Ana\"\n",
                           "Forename,Surname,Known as\nRobert,Vale,Bob Vale\n",
                           "Name,Known as\nRobert Vale,Bob\nAna Díaz,\n",
                           "Name,First name\nAna Díaz,Ana\nBen Carter,Ben\n",
                           "Voornaam;Tussenvoegsel;Achternaam\nEls;van 't;van 't Hof\nJan;;Vos\n",
                           "Nom\nAna\nBen\n",
                           "First name,Class\nl.huber,4B\nt.wolf,4B\n",
                           "Name,Vorname\nHuber,Lena\nWolf,Tim\nArx Urs,Urs\n"}) {
    EXPECT_THROW(list_from(text), ColumnRefusal) << text;
    EXPECT_THAT(refusal_of([&] { list_from(text); }), testing::HasSubstr("the columns are 1 \""));
    EXPECT_THAT(names_listed(text, {{"1"}}), testing::Not(testing::IsEmpty())) << text;
  }
  const char* unknown = "Zk.,Abizena,Izena,Taldea\n1,Díaz,Ana,B\n2,Carter,Ben,A\n";
  EXPECT_THROW(list_from(unknown), ColumnRefusal);
  for (const char* missing : {"5", "0", "Name"})
    EXPECT_THROW(list_from(unknown, {{missing}}), ColumnRefusal);
  for (const ChosenColumns& chosen :
       {ChosenColumns{{"izena", "Abizena"}, "Taldea"}, ChosenColumns{{"3", "2"}, "4"}}) {
    const ClassList list = list_from(unknown, chosen);
    ASSERT_EQ(list.pupils.size(), 2U);
    EXPECT_EQ(list.pupils[0].name + list.pupils[0].group, "Ana DíazB");
  }
}

TEST(ClassList, PutsTheFirstNameFirst) {
  EXPECT_EQ(first_name_first("Khan, Aaliyah"), "Aaliyah Khan");
  EXPECT_EQ(first_name_first("van den Berg,Els Marie"), "Els Marie van den Berg");
  EXPECT_EQ(first_name_first("Vale, Jr., Rob"), "Rob Vale, Jr.");
  for (const char* name : {"Rob Vale, Jr.", "Ana, 4B", "Ana Díaz"})
    EXPECT_EQ(first_name_first(name), name);
}

TEST(ClassList, RefusesAtTheLineThatItCannotRead) {
  EXPECT_EQ(line_refused(""), 1);
  EXPECT_EQ(line_refused("Ana\nBen\nTeacher: Mrs Lee\n"), 3);
  EXPECT_EQ(line_refused("Name,Group\nBen,\nDíaz, Ana,\n"), 3);
  EXPECT_EQ(line_refused("Class 4B,\nAna Díaz\nBen Carter\nCy Fox\n"), 1);
  EXPECT_EQ(line_refused("Name\n"), 1);
  EXPECT_EQ(line_refused("Name,Class\nAna,4B\nName,Form\nBen,4C\n"), 3);
  EXPECT_EQ(line_refused("Ana\nWeek 2\nCleo\n"), 2);
  EXPECT_EQ(line_refused("Ana\nName\nCleo\n"), 1);
  EXPECT_EQ(line_refused("First,Last\nAna,Díaz\nBoys,\nBen,Lee\n"), 3);
  EXPECT_EQ(line_refused("Name,Age\nAna,9\nBen,8\n2,8.5\n"), 4);
  EXPECT_EQ(line_refused("Name\nAna\n\"Ben\nCleo\n"), 3);
  EXPECT_EQ(line_refused("Name,Age\nAna,9\n,8\n"), 3);
  EXPECT_EQ(line_refused("Ana Díaz\nBen,Carter,Oak\n"), 2);
  EXPECT_EQ(line_refused("Name,Age\nAna,9\n#REF!,8\n"), 3);
  EXPECT_EQ(line_refused("Ana\nBen" + std::string(1000, ',')), 2);
}

}  // namespace
}  // namespace bookgen
