#pragma once

#include "app/properties/fields/row_list.h"
#include "app/properties/fields/value_control.h"
#include "core/edit/map/value_paths.h"

#include <QPushButton>

namespace tilewright {

/// Adds, renames, edits and removes typed properties. What is in a class or list is indented
/// beneath it. Controls are slow to make, so a long list shows its start and offers a search.
class CustomProperties : public RowList {
public:
    /// It names the value that it changes, so that it can be applied to several lists.
    using Change = std::function<void(Properties&)>;
    using Report = std::function<void(const QString& label, const Change&, EditStep)>;

    CustomProperties(Shell& shell, Report report);

    void display(const Properties& properties);

private:
    struct Entry {
        ValuePath path;
        Value value;
        /// Among all entries.
        qsizetype place = 0;
    };
    struct Row {
        /// Null for an item of a list.
        TextField* name = nullptr;
        ValueControl value;
    };

    static void appendEntries(QList<Entry>& entries, const ValuePath& path, const Value& value);
    /// Those to show. `leftOut` counts the others that the search finds.
    QList<Entry> chosenEntries(qsizetype& leftOut) const;
    void addRow(int index);
    /// `index` is that of the class or list to add to, or -1 for a new property.
    void offerKinds(QToolButton* button, int index);
    void add(const ValuePath& outer, ValueKind kind);
    bool isFreeName(int index, const QString& name);
    void rename(int index, const QString& name);
    void changeValue(int index, const std::function<void(Value&)>& change, EditStep step);

    Shell& m_shell;
    Report m_report;
    Properties m_properties;
    QLineEdit* m_search;
    QPushButton* m_more;
    qsizetype m_mostRows;
    QList<Entry> m_allEntries;
    /// Places in that list which stay on show whatever the search, as they were added or renamed.
    QSet<qsizetype> m_kept;
    /// One for each row.
    QList<Entry> m_entries;
    std::vector<Row> m_fields;
};

} // namespace tilewright
