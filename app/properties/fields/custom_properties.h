#pragma once

#include "app/properties/fields/row_list.h"
#include "app/properties/fields/value_control.h"
#include "core/edit/map/value_paths.h"

namespace tilewright {

/// Adds, renames, edits and removes typed properties. What is in a class or list is indented
/// beneath it.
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
    };
    struct Row {
        /// Null for an item of a list.
        TextField* name = nullptr;
        ValueControl value;
    };

    static void appendEntries(QList<Entry>& entries, const ValuePath& path, const Value& value);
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
    /// One for each row.
    QList<Entry> m_entries;
    std::vector<Row> m_fields;
};

} // namespace tilewright
