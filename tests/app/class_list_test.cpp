#include "app/input/class_list.hpp"

#include "tests/support/program.hpp"

namespace bookgen {
namespace {

Words names_listed(std::string_view text) {
  Words names;
  for (const ListedPupil& pupil : parse_class_list(text)) names.push_back(pupil.name);
  return names;
}

int line_refused(std::string_view text) {
  try {
    parse_class_list(text);
  } catch (const LineRefusal& why) {
    return why.line;
  }
  return 0;
}

TEST(ClassList, ReadsTheSameNamesHoweverTheyAreSaved) {
  for (const char* text : {"Ana Díaz\nBen Carter",
                           "Name\nAna Díaz\nBen Carter\n",
                           "Ana,Díaz\nBen,Carter\n",
                           "Ana;Díaz\nBen;Carter\n",
                           "Ana\tDíaz\nBen\tCarter\n",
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
              testing::ElementsAre("Díaz, Ana", "Carter, Ben"));
  EXPECT_THAT(names_listed("Name,Age\n\"Díaz, Ana\",9\n\"Ben \"\"Benny\"\" O'Neil\",8\n"),
              testing::ElementsAre("Díaz, Ana", "Ben \"Benny\" O'Neil"));
  EXPECT_THAT(names_listed("Name\nDíaz, Ana\n"), testing::ElementsAre("Díaz, Ana"));
  EXPECT_THAT(names_listed("Name;Age\nDíaz, Ana;9\n"), testing::ElementsAre("Díaz, Ana"));
}

TEST(ClassList, ReadsASecondFamilyNameOrAnInitial) {
  EXPECT_THAT(names_listed("Nombre,Apellido 1,Apellido 2\nAna,Díaz,Ruiz\n"),
              testing::ElementsAre("Ana Díaz Ruiz"));
  EXPECT_THAT(names_listed("Name,Last Initial\nAna,D\n"), testing::ElementsAre("Ana D"));
}

TEST(ClassList, ReadsPrefixesAndGroupsAndKnowsTheirLines) {
  const auto pupils = parse_class_list(
      "Achternaam;Tussenvoegsel;Voornaam;Groep\n\nBerg;van den;Els;Steun\nVos;;Jan;\n");
  ASSERT_EQ(pupils.size(), 2U);
  EXPECT_EQ(pupils[0].name, "Els van den Berg");
  EXPECT_EQ(pupils[0].group, "Steun");
  EXPECT_EQ(pupils[0].line, 3);
  EXPECT_EQ(pupils[1].name, "Jan Vos");
  EXPECT_EQ(pupils[1].group, "");
}

TEST(ClassList, RefusesAtTheLineThatItCannotRead) {
  EXPECT_EQ(line_refused(""), 1);
  EXPECT_EQ(line_refused("Ana\nBen\nTeacher: Mrs Lee\n"), 3);
  EXPECT_EQ(line_refused("Name,Group\nBen,\nDíaz, Ana,\n"), 3);
  EXPECT_EQ(line_refused("Class 4B,\nAna,Díaz\nBen,Carter\n"), 1);
  EXPECT_EQ(line_refused("Name\n"), 1);
  EXPECT_EQ(line_refused("Name\nAna\n\"Ben\nCleo\n"), 3);
  EXPECT_EQ(line_refused("Name,Age\nAna,9\n,8\n"), 3);
  EXPECT_EQ(line_refused("Ana,Díaz\nBen,Carter,Oak\n"), 2);
}

}  // namespace
}  // namespace bookgen
