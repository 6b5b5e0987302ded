#include "app/widgets/controls.h"

#include "app/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QRegularExpression>

namespace tilewright {

QString plainLabel(const QString& text) {
    // Chinese marks a mnemonic as "(&F)".
    static const QRegularExpression marks(QStringLiteral(R"(\(&\w\)|&(?!&)|(\.\.\.|…|:|：)$)"));
    QStringList parts = text.split("&&");
    for (QString& part : parts)
        part.remove(marks);
    return parts.join(u'&');
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

void describe(QWidget* control, const QString& name, const QString& toolTip) {
    control->setAccessibleName(plainLabel(name));
    control->setToolTip(toolTip.isEmpty() ? plainLabel(name) : toolTip);
}

QToolButton* iconButton(QAction* action) {
    QToolButton* button = iconButton({}, action->text());
    button->setDefaultAction(action);
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIcon(themedIcon(iconName));
    button->setText(name);
    describe(button, name);
    return button;
}

QLabel* hintLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLineEdit* filterField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    describe(field, name);
    return field;
}

QSpinBox* spinBox(int minimum, int maximum, int value, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setAccelerated(true);
    return box;
}

QWidget* controlRow(std::initializer_list<QWidget*> controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* control : controls)
        layout->addWidget(control, qobject_cast<QLabel*>(control) ? 0 : 1);
    row->setFocusProxy(*controls.begin());
    return row;
}

} // namespace tilewright
