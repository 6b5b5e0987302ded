#include "app/fields/value_line.h"

#include "app/fields/value_kinds.h"
#include "app/widgets/controls.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QBoxLayout>

namespace tilewright {
namespace {

QPalette greyedPalette() {
    QPalette colors;
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        colors.setColor(role, themeColors().mutedText);
    return colors;
}

QString valueToolTip(const ValueRow& row) {
    if (!row.field || row.isItem())
        return kindTitle(row.value);
    const FieldType& field = *row.field;
    QStringList lines{field.name + ": " + kindTitle(row.value, field.item), field.description};
    if (field.least)
        lines.append(Tr::tr("At least") + ": " + QString::number(*field.least));
    if (field.most)
        lines.append(Tr::tr("At most") + ": " + QString::number(*field.most));
    lines.append(field.required ? Tr::tr("Required") : QString());
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

ValueLine::ValueLine(Shell& shell, const Form& form, const Handlers& handlers, bool picksOnCanvas)
    : m_form(form),
      m_value(ValueControl::of(form.kind, shell, handlers.change, picksOnCanvas)),
      m_reset(form.hasDefault ? iconButton("undo", Tr::tr("Reset to the default"))
                              : iconButton("remove", Tr::tr("Remove the property"))),
      m_problem(hintLabel()) {
    QWidget* title = nullptr;
    if (form.isItem || form.hasDefault) {
        title = m_label = new ElidedLabel;
    } else {
        title = m_name = new TextField(handlers.isFreeName);
        m_name->edited = handlers.rename;
        describe(m_name, Tr::tr("Property name"));
    }
    QWidget* value = m_value.widget;
    const bool isClass = form.valueKind == ValueKind::Class;
    if (isClass || form.valueKind == ValueKind::List) {
        QToolButton* addition =
            iconButton("add", isClass ? Tr::tr("Add a member") : Tr::tr("Add an item"));
        connect(addition, &QToolButton::clicked, this,
                [addition, add = handlers.addInside] { add(addition); });
        value = new QWidget;
        layOutWithButton(value, m_value.widget, addition);
        if (form.kind == ValueControl::Kind::Summary)
            m_value.widget->setFocusPolicy(Qt::NoFocus);
    }
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    value->setMinimumWidth(0);
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    if (form.isItem)
        title->setFixedWidth(fontMetrics().horizontalAdvance("0000"));
    line->addWidget(title, form.isItem ? 0 : 3);
    line->addWidget(value, 5);
    // The row of a default has a label already.
    if (!picksOnCanvas && form.depth == 0)
        title->hide();
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);
    m_reset->setIconSize({14, 14});
    connect(m_reset, &QToolButton::clicked, this, handlers.reset);
    line->addWidget(m_reset);
    m_problem->setForegroundRole(QPalette::BrightText);
    m_problem->setObjectName("valueProblem");

    constexpr int indent = 12;
    constexpr qsizetype deepestIndented = 6;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(indent * static_cast<int>(std::min(form.depth, deepestIndented)), 0,
                               0, 0);
    layout->setSpacing(1);
    layout->addLayout(line);
    layout->addWidget(m_problem);
    m_problem->hide();
}

QWidget* ValueLine::control() const {
    return m_value.widget->focusProxy() ? m_value.widget->focusProxy() : m_value.widget;
}

void ValueLine::display(const ValueRow& row, const ValueChecker& checker, const QString& problem) {
    const QString name = row.isItem() ? QString::number(std::get<qsizetype>(row.path.last()) + 1)
                                      : std::get<QString>(row.path.last());
    const QString toolTip = plainToolTip(valueToolTip(row));
    if (m_name) {
        m_name->display(name);
    } else {
        m_label->setText(name);
        m_label->setToolTip(toolTip);
        m_label->setForegroundRole(row.isSet && !row.isItem() ? QPalette::WindowText
                                                              : QPalette::PlaceholderText);
    }
    m_value.display(row, checker);
    if (m_form.kind != ValueControl::Kind::Point) {
        control()->setAccessibleName(m_form.hasDefault ? name : Tr::tr("Property value"));
        if (m_form.kind != ValueControl::Kind::File)
            control()->setToolTip(toolTip);
    }
    setPalette(row.isSet ? QPalette() : greyedPalette());
    m_reset->setVisible(row.isSet || !row.hasDefault);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

void ValueLine::editStart() {
    (m_name ? m_name : control())->setFocus(Qt::TabFocusReason);
    if (m_name)
        m_name->selectAll();
}

void ValueLine::editValue() {
    control()->setFocus();
    if (auto* lines = qobject_cast<QPlainTextEdit*>(control()))
        lines->moveCursor(QTextCursor::End);
    else if (auto* text = qobject_cast<QLineEdit*>(control()))
        text->end(false);
}

bool ValueLine::isEditingValue() const {
    return control()->hasFocus();
}

} // namespace tilewright
