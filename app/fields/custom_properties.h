#pragma once

#include "app/fields/row_list.h"
#include "app/fields/value_line.h"

#include <QPushButton>

namespace tilewright {

/// The values of one owner or several: their class's fields, greyed until they are set, and what
/// else has been added. What is in a class or list is indented beneath it. Controls are slow to
/// make, so a long list shows only its start.
class CustomProperties : public RowList {
public:
    /// It names the value that it changes, so that it can be applied to each owner.
    using Change = std::function<void(ValueHolder&)>;
    using Report = std::function<void(const QString& label, const Change&, EditStep)>;

    CustomProperties(Shell& shell, Report report);

    /// Leaves out the heading, and what needs a place on the map.
    void useForDefaults();
    void display(const Map& map, const QList<ValueHolder>& holders);

private:
    /// The places in `m_rows` of those to show. `leftOut` counts the others that the search finds.
    QList<qsizetype> chosenPlaces(qsizetype& leftOut) const;
    void showRows();
    void makeLines(const QList<ValueLine::Form>& forms);
    const ValueRow& rowAt(int line) const { return m_rows.at(m_shown.at(line)); }
    const ValueRow* rowWith(const ValuePath& path) const;

    /// `outer` is the class or list to add to, or empty for a new property.
    void offerToAdd(const ValuePath& outer, QToolButton* button);
    void add(const ValuePath& outer, const Value& blank);
    bool isFreeName(const ValuePath& path, const QString& name) const;
    void rename(int line, const QString& name);
    void reset(const ValueRow& row);
    void changeValue(const QString& label, const ValueRow& row,
                     const std::function<void(Value&)>& change, EditStep step);

    Shell& m_shell;
    Report m_report;
    bool m_picksOnCanvas = true;
    /// Without its cells, which would be kept alive for nothing.
    Map m_map;
    QList<ValueHolder> m_holders;
    QLineEdit* m_search;
    QPushButton* m_more;
    qsizetype m_mostRows;
    QList<ValueRow> m_rows;
    /// Places in that list which stay on show whatever the search, as they were added or renamed.
    QSet<qsizetype> m_kept;
    /// One of each for every line.
    QList<qsizetype> m_shown;
    QList<ValueLine*> m_lines;
};

} // namespace tilewright
