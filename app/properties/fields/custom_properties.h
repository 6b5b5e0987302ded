#pragma once

#include "app/properties/fields/row_list.h"
#include "app/properties/fields/value_fields.h"

namespace tilewright {

/// Adds, renames, edits and removes typed properties.
class CustomProperties : public RowList {
public:
    /// It names the property that it changes, so that it can be applied to several lists.
    using Change = std::function<void(Properties&)>;
    using Report = std::function<void(const QString& label, const Change&, EditStep)>;

    CustomProperties(Shell& shell, Report report);

    void display(const Properties& properties);

private:
    struct Row {
        TextField* name = nullptr;
        std::function<void(const QJsonValue&)> displayValue;
    };

    void add(PropertyType type);
    void addRow(int index);
    QWidget* valueControl(int index, Row& row);
    template <typename Control, typename FromJson, typename ToJson>
    QWidget* bindValue(int index, Row& row, Control* control, FromJson fromJson, ToJson toJson);
    void rename(int index, const QString& name);
    void setValue(int index, const QJsonValue& value, EditStep step);
    void remove(int index);

    Shell& m_shell;
    Report m_report;
    Properties m_properties;
    std::vector<Row> m_fields;
};

} // namespace tilewright
