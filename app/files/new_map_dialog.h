#pragma once

#include "core/model/map.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace tilewright {

/// Asks for a new map's size. It starts with the answers given last time.
class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Map map() const;

private:
    QSpinBox* addNumber(const QString& name, const QString& tip, int most, int usual);
    void showPixelSize();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_tileSize;
    QCheckBox* m_builtInArt;
    QLabel* m_pixelSize;
};

} // namespace tilewright
