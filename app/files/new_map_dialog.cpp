#include "app/files/new_map_dialog.h"

#include "core/base/tr.h"
#include "core/starter/starter_art.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace tilewright {

NewMapDialog::NewMapDialog(QWidget* parent)
    : QDialog(parent),
      m_width(addNumber("width", Tr::tr("Width in cells"), limits::mapSide, 40)),
      m_height(addNumber("height", Tr::tr("Height in cells"), limits::mapSide, 30)),
      m_tileSize(addNumber("tileSize", Tr::tr("Tile size in pixels"), limits::tileSide, 32)),
      m_builtInArt(new QCheckBox(Tr::tr("Start with the &built-in art"), this)),
      m_pixelSize(new QLabel(this)) {
    setObjectName("newMapDialog");
    setWindowTitle(Tr::tr("New Map"));
    m_tileSize->setSuffix(" px");
    m_builtInArt->setObjectName("builtInArt");
    m_builtInArt->setToolTip(Tr::tr("Grass, water, cliffs and more, ready to paint"));
    m_builtInArt->setChecked(QSettings().value("newMap/builtInArt", true).toBool());
    m_pixelSize->setForegroundRole(QPalette::PlaceholderText);

    auto* buttons = new QDialogButtonBox(this);
    buttons->addButton(Tr::tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    for (QAbstractButton* button : buttons->buttons())
        button->setToolTip(button->text());
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this] { QSettings().setValue("newMap/builtInArt", m_builtInArt->isChecked()); });

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setContentsMargins(20, 20, 20, 16);
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(10);
    form->addRow(Tr::tr("&Width"), m_width);
    form->addRow(Tr::tr("&Height"), m_height);
    form->addRow(Tr::tr("&Tile size"), m_tileSize);
    form->addRow(QString(), m_pixelSize);
    form->addRow(m_builtInArt);
    form->addRow(buttons);
    showPixelSize();
    m_width->selectAll();
}

QSpinBox* NewMapDialog::addNumber(const QString& name, const QString& tip, int most, int usual) {
    constexpr int fieldWidth = 180;
    const QString key = "newMap/" + name;
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(tip);
    box->setToolTip(tip);
    box->setMinimumWidth(fieldWidth);
    box->setRange(1, most);
    box->setValue(QSettings().value(key, usual).toInt());
    connect(box, &QSpinBox::valueChanged, this, &NewMapDialog::showPixelSize);
    connect(this, &QDialog::accepted, box, [box, key] { QSettings().setValue(key, box->value()); });
    return box;
}

void NewMapDialog::showPixelSize() {
    m_pixelSize->setText(Tr::tr("%1 × %2 pixels")
                             .arg(m_width->value() * m_tileSize->value())
                             .arg(m_height->value() * m_tileSize->value()));
}

Map NewMapDialog::map() const {
    Map map = Map::blank({m_width->value(), m_height->value()},
                         {m_tileSize->value(), m_tileSize->value()});
    if (m_builtInArt->isChecked())
        map.tileset = starterTileset();
    return map;
}

} // namespace tilewright
