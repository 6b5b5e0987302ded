#pragma once

#include "app/widgets/form_dialog.h"
#include "core/model/map.h"

class QCheckBox;
class QSpinBox;

namespace tilewright {

/// Asks for a new map's size. It starts with the answers given last time.
class NewMapDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Map map() const;

private:
    QSpinBox* addNumber(const QString& name, const QString& label, const QString& tip, int most,
                        int usual);
    void showPixelSize();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_tileSize;
    QCheckBox* m_builtInArt;
    QLabel* m_pixelSize;
};

} // namespace tilewright
