// The keys of a class and its groups.
#include "app/keys/declarations.hpp"

namespace bookgen {

void Declarations::declare_pupils() {
  using enum Key::Type;
  static constexpr KeyTopic the_class{"pupils", "The class", "Pupils"};
  start(the_class);
  add(sheets_, Key("pupils", pupils, "Pupils",
                   "Each pupil gets a named sheet with different puzzles, all as hard.")
                   .short_for("file")
                   .otherwise("One sheet to photocopy")
                   .choosing_puzzles());
  add(sheets_, "pupils.*", Key("name", text, "Name", "As it is printed on the sheet."));
  add(sheets_, "pupils.*", Key("group", text, "Group", "The group that this pupil is in."));
  add(sheets_, "pupils",
      Key("file", path, "Class list",
          "A spreadsheet or text file that is read each time, so the sheets follow its "
          "changes."));
  add(sheets_, "pupils",
      Key("sheet", text, "Sheet of the spreadsheet",
          "Its name or its number, where there are several."));
  add(sheets_, "pupils",
      Key("name", columns, "Columns of the name",
          "Their headings or numbers, with the first name first.")
          .otherwise("As the headings say"));
  add(sheets_, "pupils",
      Key("group", text, "Column of groups", "Its heading or its number.")
          .otherwise("As the headings say"));
  add(sheets_, "pupils",
      Key("encoding", text, "Alphabet of the file",
          "Older programs save accents in ways of their own, such as windows-1250.")
          .otherwise("UTF-8"));
  add(sheets_, Key("groups", groups, "Groups",
                   "Some pupils can have easier or harder sheets. A sheet never shows its group."));
  constexpr std::string_view group = "groups.*";
  add(sheets_, group,
      Key("name", text, "Name of the group", "Shown only in the answer key.").choosing_puzzles());
  add(sheets_, group,
      Key("difficulty", choice, "Level",
          "Easier is one level down, or else has some digits filled in. Harder is one level up, "
          "or else a larger grid.")
          .among({{"easier", "Easier"}, {"same", "As the class"}, {"harder", "Harder"}})
          .usually("same")
          .choosing_puzzles());
  add(sheets_, group,
      Key("pupils", pupils, "Who is in it",
          "Pupils of the class, or else how many sheets the group gets.")
          .shaped_like("pupils")
          .choosing_puzzles());
  add(sheets_, group,
      Key("starter_digits", whole, "Digits filled in",
          "Printed in each puzzle, where they help most. A word search gets first letters "
          "ringed.")
          .within(0, 40)
          .otherwise("By its level")
          .choosing_puzzles());
  add(sheets_, group,
      Key("sections", sections, "Puzzles of its own", "In place of the class's puzzles.")
          .shaped_like("sections")
          .rare());
  add(sheets_, Key("same_sheet", flag, "Everyone in a group gets the same puzzles",
                   "Suits a starter that you go through together.")
                   .usually("false")
                   .choosing_puzzles());
  add(sheets_, Key("starter_digits", whole, "Digits filled in",
                   "Printed in each puzzle, where they help most. A word search gets first "
                   "letters ringed.")
                   .within(0, 40)
                   .usually("0")
                   .choosing_puzzles());
}

}  // namespace bookgen
