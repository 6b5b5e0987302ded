#include "app/properties/fields/custom_properties.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

constexpr qsizetype rowsAtOnce = 30;

ValuePath outerPath(const ValuePath& path) {
    return path.first(path.size() - 1);
}

QString unusedPropertyName(const Properties& properties) {
    QString name = QStringLiteral("property");
    for (int number = 2; valueNamed(properties, name); ++number)
        name = QStringLiteral("property%1").arg(number);
    return name;
}

} // namespace

CustomProperties::CustomProperties(Shell& shell, Report report)
    : RowList(Tr::tr("Custom properties"), Tr::tr("Add a property")),
      m_shell(shell),
      m_report(std::move(report)),
      m_search(filterField(Tr::tr("Find a property"))),
      m_more(new QPushButton),
      m_mostRows(rowsAtOnce) {
    offerKinds(addButton(), -1);
    describe(m_more, Tr::tr("Show more properties"));
    QWidget* row = controlRow({m_search, m_more});
    layout()->addWidget(row);
    row->hide();
    connect(m_search, &QLineEdit::textEdited, this, [this] {
        m_kept.clear();
        m_mostRows = rowsAtOnce;
        display(Properties(m_properties));
    });
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_mostRows += rowsAtOnce;
        display(Properties(m_properties));
    });
}

void CustomProperties::appendEntries(QList<Entry>& entries, const ValuePath& path,
                                     const Value& value) {
    entries.append({path, value, entries.size()});
    if (const auto* members = value.as<Properties>()) {
        for (const Property& member : *members)
            appendEntries(entries, path + ValuePath{member.name}, member.value);
    } else if (const auto* items = value.as<ValueList>()) {
        for (qsizetype index = 0; index < items->size(); ++index)
            appendEntries(entries, path + ValuePath{index}, items->at(index));
    }
}

QList<CustomProperties::Entry> CustomProperties::chosenEntries(qsizetype& leftOut) const {
    QList<Entry> entries;
    qsizetype found = 0;
    bool isFound = false;
    for (const Entry& entry : m_allEntries) {
        const bool isKept = m_kept.contains(entry.place);
        if (entry.path.size() == 1)
            isFound = isKept || std::get<QString>(entry.path.first())
                                    .contains(m_search->text().trimmed(), Qt::CaseInsensitive);
        if ((isFound && found++ < m_mostRows) || isKept)
            entries.append(entry);
        else if (isFound)
            ++leftOut;
    }
    return entries;
}

void CustomProperties::display(const Properties& properties) {
    if (properties != m_properties) {
        m_allEntries.clear();
        for (const Property& property : properties)
            appendEntries(m_allEntries, {property.name}, property.value);
    }
    const bool isLong = m_allEntries.size() > rowsAtOnce;
    if (!isLong)
        m_search->clear();
    qsizetype leftOut = 0;
    const QList<Entry> entries = chosenEntries(leftOut);
    m_search->parentWidget()->setVisible(isLong);
    m_more->setVisible(leftOut > 0);
    m_more->setText(Tr::tr("%1 more").arg(leftOut));
    const auto shapeOf = [](const Entry& entry) {
        return std::pair(entry.path.size(), entry.value.kind());
    };
    const bool sameRows = std::ranges::equal(entries, m_entries, {}, shapeOf, shapeOf);
    m_properties = properties;
    m_entries = entries;
    if (!sameRows) {
        clearRows();
        m_fields.clear();
        for (int index = 0; index < entries.size(); ++index)
            addRow(index);
    }
    for (int index = 0; index < entries.size(); ++index) {
        const auto& [path, value, place] = entries.at(index);
        const Row& row = m_fields[index];
        if (row.name)
            row.name->display(std::get<QString>(path.last()));
        row.value.display(value);
        QWidget* control = row.value.widget;
        if (value.kind() != ValueKind::File && value.kind() != ValueKind::Point)
            (control->focusProxy() ? control->focusProxy() : control)
                ->setToolTip(value.isEnum() ? plainToolTip(value.typeName)
                                            : valueKindName(value.kind()));
    }
}

void CustomProperties::addRow(int index) {
    const auto& [path, value, place] = m_entries.at(index);
    Row& row = m_fields.emplace_back();
    QWidget* label = nullptr;
    if (const auto* number = std::get_if<qsizetype>(&path.last())) {
        label = hintLabel(QString::number(*number + 1));
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    } else {
        label = row.name =
            new TextField([this, index](const QString& name) { return isFreeName(index, name); });
        row.name->edited = [this, index](const QString& name) { rename(index, name); };
        describe(row.name, Tr::tr("Property name"));
    }
    row.value =
        ValueControl::of(value.kind(), m_shell, [this, index](const auto& change, EditStep step) {
            changeValue(index, change, step);
        });
    QWidget* control = row.value.widget;
    if (value.kind() != ValueKind::Point)
        describe(control->focusProxy() ? control->focusProxy() : control, Tr::tr("Property value"));
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* removal = iconButton("remove", Tr::tr("Remove the property"));
    connect(removal, &QToolButton::clicked, this, [this, index] {
        m_report(
            Tr::tr("Remove Property"),
            [path = m_entries.at(index).path](Properties& properties) {
                removeValueAt(properties, path);
            },
            EditStep::Own);
    });
    QWidget* line = nullptr;
    if (value.as<Properties>() || value.as<ValueList>()) {
        QToolButton* addition = iconButton("add", value.as<Properties>() ? Tr::tr("Add a member")
                                                                         : Tr::tr("Add an item"));
        offerKinds(addition, index);
        line = appendRow({{label, 1}, {control, 1}, {addition, 0}, {removal, 0}});
    } else {
        line = appendRow({{label, 1}, {control, 1}, {removal, 0}});
    }
    constexpr int indent = 12;
    constexpr qsizetype deepestIndented = 6;
    line->setContentsMargins(indent * static_cast<int>(std::min(path.size() - 1, deepestIndented)),
                             0, 0, 0);
}

void CustomProperties::offerKinds(QToolButton* button, int index) {
    connect(button, &QToolButton::clicked, this, [this, button, index] {
        const ValuePath outer = index < 0 ? ValuePath() : m_entries.at(index).path;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (int number = 0; number < static_cast<int>(ValueKind::Null); ++number) {
            const auto kind = static_cast<ValueKind>(number);
            menu->addAction(valueKindName(kind), this, [this, outer, kind] { add(outer, kind); });
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

void CustomProperties::add(const ValuePath& outer, ValueKind kind) {
    const Properties* siblings = editMembersAt(m_properties, outer);
    const Property added{siblings ? unusedPropertyName(*siblings) : QString(), Value::blank(kind)};
    m_report(
        Tr::tr("Add Property"),
        [outer, added](Properties& properties) {
            Value* holder = editValueAt(properties, outer);
            Properties* members = editMembersAt(properties, outer);
            if (added.name.isEmpty() && holder && holder->as<ValueList>())
                holder->as<ValueList>()->append(added.value);
            else if (!added.name.isEmpty() && members && !valueNamed(*members, added.name))
                members->append(added);
        },
        EditStep::Own);
    const auto last =
        std::find_if(m_allEntries.crbegin(), m_allEntries.crend(),
                     [&](const Entry& entry) { return outerPath(entry.path) == outer; });
    if (last != m_allEntries.crend())
        m_kept.insert(last->place);
    display(Properties(m_properties));
    for (qsizetype index = m_entries.size() - 1; index >= 0; --index) {
        if (outerPath(m_entries.at(index).path) != outer)
            continue;
        const Row& row = m_fields[index];
        (row.name ? row.name : row.value.widget)->setFocus(Qt::TabFocusReason);
        if (row.name)
            row.name->selectAll();
        return;
    }
}

bool CustomProperties::isFreeName(int index, const QString& name) {
    const ValuePath& path = m_entries.at(index).path;
    return TextField::isName(name) && (name == std::get<QString>(path.last()) ||
                                       !editValueAt(m_properties, outerPath(path) << name));
}

void CustomProperties::rename(int index, const QString& name) {
    m_kept.insert(m_entries.at(index).place);
    m_report(
        Tr::tr("Rename Property"),
        [path = m_entries.at(index).path, name](Properties& properties) {
            Properties* members = editMembersAt(properties, outerPath(path));
            if (!members || valueNamed(*members, name))
                return;
            const auto own =
                std::ranges::find(*members, std::get<QString>(path.last()), &Property::name);
            if (own != members->end())
                own->name = name;
        },
        EditStep::Typing);
}

void CustomProperties::changeValue(int index, const std::function<void(Value&)>& change,
                                   EditStep step) {
    const Entry shown = m_entries.at(index);
    const QString name = std::get<QString>(shown.path.first());
    // Of several selected things, one that lacks the property is given it.
    m_report(
        Tr::tr("Change Property"),
        [shown, change,
         whole = Property{name, *valueNamed(m_properties, name)}](Properties& properties) {
            if (!valueNamed(properties, whole.name))
                properties.append(whole);
            Properties* members = editMembersAt(properties, outerPath(shown.path));
            const auto* member = std::get_if<QString>(&shown.path.last());
            if (members && member && !valueNamed(*members, *member))
                members->append({*member, shown.value});
            if (Value* value = editValueAt(properties, shown.path)) {
                if (value->kind() != shown.value.kind())
                    *value = shown.value;
                change(*value);
            }
        },
        step);
}

} // namespace tilewright
