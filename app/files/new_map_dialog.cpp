#include "app/files/new_map_dialog.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/starter/starter_art.h"

#include <QCheckBox>
#include <QSettings>
#include <QSpinBox>

namespace tilewright {

NewMapDialog::NewMapDialog(QWidget* parent)
    : FormDialog(parent, Tr::tr("New Map"), Tr::tr("Create")),
      m_width(addNumber("width", Tr::tr("&Width"), Tr::tr("In cells"), limits::mapSide, 40)),
      m_height(addNumber("height", Tr::tr("&Height"), Tr::tr("In cells"), limits::mapSide, 30)),
      m_tileSize(
          addNumber("tileSize", Tr::tr("&Tile size"), Tr::tr("In pixels"), limits::tileSide, 32)),
      m_builtInArt(new QCheckBox(Tr::tr("Start with the &built-in art"), this)),
      m_pixelSize(new QLabel(this)) {
    m_tileSize->setSuffix(" px");
    m_pixelSize->setForegroundRole(QPalette::PlaceholderText);
    form()->addRow(QString(), m_pixelSize);
    m_builtInArt->setObjectName("builtInArt");
    m_builtInArt->setAccessibleName(plainLabel(m_builtInArt->text()));
    m_builtInArt->setToolTip(Tr::tr("Grass, water, cliffs and more, ready to paint"));
    m_builtInArt->setChecked(QSettings().value("newMap/builtInArt", true).toBool());
    form()->addRow(QString(), m_builtInArt);
    connect(this, &QDialog::accepted, this,
            [this] { QSettings().setValue("newMap/builtInArt", m_builtInArt->isChecked()); });
    showPixelSize();
    m_width->setFocus();
    m_width->selectAll();
}

QSpinBox* NewMapDialog::addNumber(const QString& name, const QString& label, const QString& tip,
                                  int most, int usual) {
    const QString key = "newMap/" + name;
    QSpinBox* box = addRow(label, new QSpinBox(this), tip);
    box->setObjectName(name);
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
