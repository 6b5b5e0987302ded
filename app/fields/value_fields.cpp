#include "app/fields/value_fields.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QDir>
#include <QScopedValueRollback>

namespace tilewright {

void layOutWithButton(QWidget* field, QWidget* control, QToolButton* button) {
    auto* layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(control, 1);
    layout->addWidget(button);
    button->setIconSize({12, 12});
    fitToPanel(control);
    field->setFocusProxy(control);
}

TextField::TextField(Check accepts) {
    fitToPanel(this);
    setMaxLength(std::numeric_limits<int>::max());
    const auto isGood = [this, accepts = std::move(accepts)] {
        return !accepts || accepts(text());
    };
    connect(this, &QLineEdit::textEdited, this, [this, isGood](const QString& text) {
        QPalette colors;
        if (!isGood()) {
            colors.setColor(QPalette::Text, themeColors().error);
        } else if (!m_waits) {
            const QScopedValueRollback reporting(m_reporting, true);
            edited(text);
        }
        setPalette(colors);
    });
    connect(this, &QLineEdit::editingFinished, this, [this, isGood] {
        if (m_waits && text() != m_value && isGood())
            edited(text());
        showValue();
    });
}

void TextField::display(const QString& value) {
    if (placeholderText() == mixedText())
        setPlaceholderText({});
    if (std::exchange(m_value, value) != value && !m_reporting)
        showValue();
}

void TextField::displayMixed() {
    display({});
    setPlaceholderText(mixedText());
}

void TextField::showValue() {
    setPalette({});
    if (text() == m_value)
        return;
    setText(m_value);
    setCursorPosition(0);
}

LinesField::LinesField() {
    fitToPanel(this);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { edited(typedText()); });
}

// `toPlainText` would turn no-break spaces into plain ones.
QString LinesField::typedText() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void LinesField::display(const QString& value) {
    const QSignalBlocker quiet(this);
    setPlaceholderText({});
    if (typedText() != value)
        setPlainText(value);
}

void LinesField::displayMixed() {
    display({});
    setPlaceholderText(mixedText());
}

NumberField::NumberField(double least, double most, int decimals, const QString& suffix)
    : m_suffix(suffix) {
    fitToPanel(this);
    setDecimals(decimals);
    setRange(least, most);
    setSuffix(suffix);
    setButtonSymbols(NoButtons);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double value) { edited(value); });
    // Among mixed values, the number that was last on show is an edit like any other.
    connect(lineEdit(), &QLineEdit::textChanged, this, [this] {
        if (m_isMixed && lineEdit()->isModified() && hasAcceptableInput())
            edited(value());
    });
}

void NumberField::setMixed(bool mixed) {
    if (std::exchange(m_isMixed, mixed) == mixed)
        return;
    lineEdit()->setPlaceholderText(mixed ? mixedText() : QString());
    setSuffix(mixed ? QString() : m_suffix);
}

void NumberField::display(double value) {
    const QSignalBlocker quiet(this);
    setMixed(false);
    if (value != this->value())
        setValue(value);
}

QString NumberField::textFromValue(double value) const {
    if (m_isMixed)
        return {};
    return locale()
        .toString(value, 'f', QLocale::FloatingPointShortest)
        .remove(locale().groupSeparator());
}

PairField::PairField(const QString& firstName, const QString& secondName, double least)
    : m_first(new NumberField(least, largest, 3)), m_second(new NumberField(least, largest, 3)) {
    describe(m_first, firstName, Tr::tr("%1, in pixels").arg(firstName));
    describe(m_second, secondName, Tr::tr("%1, in pixels").arg(secondName));
    m_first->edited = [this](double x) {
        m_editedFirst = true;
        edited({x, m_value.y()});
    };
    m_second->edited = [this](double y) {
        m_editedFirst = false;
        edited({m_value.x(), y});
    };
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (NumberField* side : {m_first, m_second}) {
        side->setMinimumWidth(32);
        layout->addWidget(side);
    }
    setFocusProxy(m_first);
}

PairField* PairField::ofFactors(const QString& firstName, const QString& secondName, double least,
                                double most) {
    auto* pair = new PairField(firstName, secondName);
    for (NumberField* side : {pair->m_first, pair->m_second}) {
        const QSignalBlocker nothingIsEditedYet(side);
        side->setRange(least, most);
        side->setSingleStep(0.1);
        side->setToolTip({});
    }
    return pair;
}

PairField* PairField::ofSides(const QString& name, int least, int most) {
    PairField* pair =
        ofFactors(Tr::tr("%1: width").arg(name), Tr::tr("%1: height").arg(name), least, most);
    for (NumberField* side : {pair->m_first, pair->m_second}) {
        side->setDecimals(0);
        side->setSingleStep(1);
        side->setKeyboardTracking(false);
    }
    return pair;
}

void PairField::displayEach(const QList<QPointF>& values) {
    m_value = values.first();
    QList<double> firsts;
    QList<double> seconds;
    for (const QPointF value : values) {
        firsts.append(value.x());
        seconds.append(value.y());
    }
    displayValues(m_first, firsts);
    displayValues(m_second, seconds);
}

void PairField::displayMixed() {
    m_first->displayMixed();
    m_second->displayMixed();
}

QPointF PairField::withEdit(QPointF own) const {
    return m_editedFirst ? QPointF(m_first->value(), own.y()) : QPointF(own.x(), m_second->value());
}

FlagField::FlagField(const QString& text) : QCheckBox(text) {
    connect(this, &QCheckBox::clicked, this, [this](bool checked) { edited(checked); });
}

ChoiceField::ChoiceField(const QStringList& choices) {
    fitToPanel(this);
    addItems(choices);
    connect(this, &QComboBox::activated, this, [this](int index) { edited(index); });
}

void ChoiceField::displayMixed() {
    setPlaceholderText(mixedText());
    setCurrentIndex(-1);
}

ColorField::ColorField()
    : m_swatch(new ColorButton({}, ColorButton::Alpha::Chosen)),
      m_clear(iconButton("close", Tr::tr("Clear"))) {
    layOutWithButton(this, m_swatch, m_clear);
    connect(m_swatch, &ColorButton::colorChosen, this,
            [this](const QColor& color) { edited(color.rgba()); });
    connect(m_clear, &QToolButton::clicked, this, [this] { edited(std::nullopt); });
}

void ColorField::display(std::optional<QRgb> value) {
    m_swatch->setColor(value ? QColor::fromRgba(*value) : QColor());
    m_swatch->setText({});
    m_clear->setEnabled(value.has_value());
}

void ColorField::displayMixed() {
    m_swatch->setColor({});
    m_swatch->setText(mixedText());
    m_clear->setEnabled(true);
}

PathField::PathField(Shell& shell, const FileRequest& request)
    : m_choose(new QPushButton), m_clear(iconButton("close", Tr::tr("Clear"))) {
    layOutWithButton(this, m_choose, m_clear);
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

void PathField::displayMixed() {
    display({});
    m_choose->setText(mixedText());
    m_clear->setEnabled(true);
}

} // namespace tilewright
