#include "app/import/correction_form.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

constexpr int widestGutterOffered = 256;

/// A spin box announces its value again at Enter, and a correction starts the findings afresh.
constexpr const char* knownNumber = "knownNumber";

bool hasNewNumber(QSpinBox* field) {
    const QVariant known = field->property(knownNumber);
    field->setProperty(knownNumber, field->value());
    return known != field->value();
}

/// Leaves a number that is being typed alone.
void showNumber(QSpinBox* field, int value) {
    field->setProperty(knownNumber, value);
    const QSignalBlocker blocker(field);
    if (field->value() != value)
        field->setValue(value);
}

} // namespace

CorrectionForm::CorrectionForm(QFormLayout* form)
    : QObject(form),
      m_form(form),
      m_layout(new LayoutBox),
      m_tileSize(
          numberField(2, limits::tileSide, Tr::tr(" px"),
                      [](SheetHints& hints, int side) { hints.tileSize = QSize(side, side); })),
      m_frames(numberField(1, limits::frames, {},
                           [](SheetHints& hints, int count) { hints.frames = count; })),
      m_margin(numberField(0, widestGutterOffered, Tr::tr(" px"),
                           [](SheetHints& hints, int width) { hints.margin = width; })),
      m_spacing(numberField(0, widestGutterOffered, Tr::tr(" px"),
                            [](SheetHints& hints, int width) { hints.spacing = width; })),
      m_keyed(new QCheckBox(Tr::tr("Transparent"))),
      m_key(new ColorButton) {
    for (const QString key : {spriteLayoutKey, plainLayoutKey, customLayoutKey})
        m_layout->offer(key, layoutName(key));
    m_key->setAutoDefault(false);
    describe(m_keyed, m_keyed->text(), Tr::tr("Right-click the sheet to pick the colour."));
    addFormRow(form, Tr::tr("Layout"), m_layout);
    addFormRow(form, Tr::tr("Tile size"), m_tileSize);
    addFormRow(form, Tr::tr("Frames"), m_frames);
    addFormRow(form, Tr::tr("Margin"), m_margin, Tr::tr("Pixels around the sheet."));
    addFormRow(form, Tr::tr("Spacing"), m_spacing, Tr::tr("Pixels between tiles."));
    addFormRow(form, Tr::tr("Colour key"), controlRow({m_keyed, m_key}));
    addRegionRows(form);

    connect(m_layout, &QComboBox::activated, this, [this] {
        m_reading->correct([this](SheetHints& hints) { hints.layout = m_layout->key(); });
    });
    connect(m_keyed, &QCheckBox::clicked, this, [this](bool keyed) {
        const QColor corner = m_reading->sheet().decoded.pixelColor(0, 0);
        const QColor color = m_key->color().isValid() ? m_key->color() : corner;
        setColorKey(keyed ? std::optional(color.rgb()) : std::nullopt);
    });
    connect(m_key, &ColorButton::colorChosen, this,
            [this](const QColor& color) { setColorKey(color.rgb()); });
}

void CorrectionForm::setReading(SheetReading* reading) {
    if (m_reading)
        m_reading->disconnect(this);
    m_reading = reading;
    connect(reading, &SheetReading::changed, this, &CorrectionForm::showPlan);
    showPlan();
}

void CorrectionForm::setColorKey(std::optional<QRgb> key) {
    m_reading->correct([key](SheetHints& hints) {
        hints.colorKey = key;
        hints.guessColorKey = false;
    });
}

QSpinBox* CorrectionForm::numberField(int least, int most, const QString& suffix,
                                      void (*correct)(SheetHints&, int)) {
    QSpinBox* field = spinBox(least, most, least, suffix);
    connect(field, &QSpinBox::valueChanged, this, [this, field, correct](int value) {
        if (hasNewNumber(field))
            m_reading->correct([&](SheetHints& hints) { correct(hints, value); });
    });
    return field;
}

void CorrectionForm::addRegionRows(QFormLayout* form) {
    const QStringList names{Tr::tr("First column"), Tr::tr("First row"), Tr::tr("Columns"),
                            Tr::tr("Rows")};
    for (int index = 0; index < names.size(); ++index) {
        m_region[index] = spinBox(index / 2, limits::sheetRows, 1);
        describe(m_region[index], names[index]);
        connect(m_region[index], &QSpinBox::valueChanged, this, [this, index] {
            if (!hasNewNumber(m_region[index]))
                return;
            m_reading->correct([this](SheetHints& hints) {
                hints.region = QRect(m_region[0]->value(), m_region[1]->value(),
                                     m_region[2]->value(), m_region[3]->value());
            });
        });
    }
    auto* whole = new QPushButton(Tr::tr("Whole sheet"));
    whole->setAutoDefault(false);
    m_wholeSheet = whole;
    connect(whole, &QPushButton::clicked, this,
            [this] { m_reading->correct([](SheetHints& hints) { hints.region.reset(); }); });
    addFormRow(form, Tr::tr("Region at"), controlRow({m_region[0], m_region[1]}));
    addFormRow(form, Tr::tr("Region size"), controlRow({m_region[2], m_region[3]}));
    addFormRow(form, {}, whole);
}

void CorrectionForm::showPlan() {
    const SheetPlan& plan = m_reading->plan();
    const SheetHints& said = m_reading->corrections();
    for (const SheetLayout& own : m_reading->ownLayouts())
        m_layout->offer(own.key, own.name);
    m_layout->setKey(plan.layout);
    showNumber(m_tileSize, plan.grid.tileSize.width());
    showNumber(m_margin, plan.grid.margin);
    showNumber(m_spacing, plan.grid.spacing);
    showNumber(m_frames, said.frames.value_or(plan.frames()));
    const bool hasLayout = !m_reading->isSprite() && !m_reading->isAtlas();
    m_frames->setEnabled(!findContainer(plan.layout));
    for (QWidget* field : std::initializer_list<QWidget*>{m_tileSize, m_margin, m_spacing})
        m_form->setRowVisible(field, !m_reading->isSprite());
    for (QWidget* field : std::initializer_list<QWidget*>{
             m_frames, m_region[0]->parentWidget(), m_region[2]->parentWidget(), m_wholeSheet})
        m_form->setRowVisible(field, hasLayout);
    m_keyed->setChecked(plan.colorKey.has_value());
    if (plan.colorKey)
        m_key->setColor(*plan.colorKey);
    const QRect region =
        said.region.value_or(QRect({}, plan.grid.tilesIn(m_reading->pixels().size())));
    const std::array<int, 4> numbers{region.x(), region.y(), region.width(), region.height()};
    for (std::size_t index = 0; index < numbers.size(); ++index)
        showNumber(m_region[index], numbers[index]);
    m_wholeSheet->setEnabled(said.region.has_value());
}

} // namespace tilewright
