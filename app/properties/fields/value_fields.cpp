#include "app/properties/fields/value_fields.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QDir>
#include <QScopedValueRollback>

namespace tilewright {
namespace {

void layOutWithClearButton(QWidget* field, QWidget* control, QToolButton* clear) {
    auto* layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(control, 1);
    layout->addWidget(clear);
    clear->setIconSize({12, 12});
    fitToPanel(control);
    field->setFocusProxy(control);
}

} // namespace

TextField::TextField(Check accepts) {
    fitToPanel(this);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this,
            [this, accepts = std::move(accepts)](const QString& text) {
                QPalette colors;
                if (accepts && !accepts(text)) {
                    colors.setColor(QPalette::Text, themeColors().error);
                } else {
                    const QScopedValueRollback reporting(m_reporting, true);
                    edited(text);
                }
                setPalette(colors);
            });
    connect(this, &QLineEdit::editingFinished, this, &TextField::showValue);
}

void TextField::display(const QString& value) {
    if (std::exchange(m_value, value) != value && !m_reporting)
        showValue();
}

void TextField::showValue() {
    setPalette({});
    if (text() == m_value)
        return;
    setText(m_value);
    setCursorPosition(0);
}

NumberField::NumberField(double least, double most, int decimals, const QString& suffix) {
    fitToPanel(this);
    setDecimals(decimals);
    setRange(least, most);
    setSuffix(suffix);
    setButtonSymbols(NoButtons);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double value) { edited(value); });
}

void NumberField::display(double value) {
    const QSignalBlocker quiet(this);
    if (value != this->value())
        setValue(value);
}

QString NumberField::textFromValue(double value) const {
    return locale()
        .toString(value, 'f', QLocale::FloatingPointShortest)
        .remove(locale().groupSeparator());
}

PairField::PairField(const QString& firstName, const QString& secondName, double least)
    : m_first(new NumberField(least, largest, 3)), m_second(new NumberField(least, largest, 3)) {
    describe(m_first, firstName, Tr::tr("%1, in pixels").arg(firstName));
    describe(m_second, secondName, Tr::tr("%1, in pixels").arg(secondName));
    m_first->edited = [this](double x) { edited({x, m_value.y()}); };
    m_second->edited = [this](double y) { edited({m_value.x(), y}); };
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_first);
    layout->addWidget(m_second);
    setFocusProxy(m_first);
}

void PairField::display(QPointF value) {
    m_value = value;
    m_first->display(value.x());
    m_second->display(value.y());
}

FlagField::FlagField(const QString& text) : QCheckBox(text) {
    connect(this, &QCheckBox::clicked, this, [this](bool checked) { edited(checked); });
}

ChoiceField::ChoiceField(const QStringList& choices) {
    fitToPanel(this);
    addItems(choices);
    connect(this, &QComboBox::activated, this, [this](int index) { edited(index); });
}

ColorField::ColorField()
    : m_swatch(new ColorButton({}, ColorButton::Alpha::Chosen)),
      m_clear(iconButton("close", Tr::tr("Clear"))) {
    layOutWithClearButton(this, m_swatch, m_clear);
    connect(m_swatch, &ColorButton::colorChosen, this,
            [this](const QColor& color) { edited(color.rgba()); });
    connect(m_clear, &QToolButton::clicked, this, [this] { edited(std::nullopt); });
}

void ColorField::display(std::optional<QRgb> value) {
    m_swatch->setColor(value ? QColor::fromRgba(*value) : QColor());
    m_clear->setEnabled(value.has_value());
}

PathField::PathField(Shell& shell, const FileRequest& request)
    : m_choose(new QPushButton), m_clear(iconButton("close", Tr::tr("Clear"))) {
    layOutWithClearButton(this, m_choose, m_clear);
    connect(m_choose, &QPushButton::clicked, this, [this, &shell, request] {
        FileRequest fromHere = request;
        fromHere.start = m_value;
        if (const QString path = shell.chooseFileToOpen(fromHere); !path.isEmpty())
            edited(path);
    });
    connect(m_clear, &QToolButton::clicked, this, [this] { edited({}); });
}

void PathField::display(const QString& value) {
    m_value = value;
    m_choose->setText(value.isEmpty() ? Tr::tr("Choose…")
                                      : withoutMnemonics(QFileInfo(value).fileName()));
    m_choose->setToolTip(value.isEmpty() ? Tr::tr("Choose…")
                                         : plainToolTip(QDir::toNativeSeparators(value)));
    m_clear->setEnabled(!value.isEmpty());
}

} // namespace tilewright
