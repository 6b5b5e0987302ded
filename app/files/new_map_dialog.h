#pragma once

#include "app/state/shell.h"
#include "app/widgets/form_dialog.h"

class QCheckBox;
class QSpinBox;

namespace tilewright {

class GridChooser;

/// Asks for a new map's size. It starts with the answers given last time.
class NewMapDialog : public FormDialog {
    Q_OBJECT

public:
    /// With a `model`, it offers to start from that map's tileset and layers.
    NewMapDialog(QWidget* parent, const MapSession* model);

    bool followsModel() const;
    /// Without regard to the model.

    Map map() const;

private:
    QSpinBox* addNumber(const QString& name, const QString& label, const QString& tip, int most,
                        int usual);
    void offerModel(const MapSession& model);
    void followGrid();
    QSize tileSize() const;
    void showPixelSize();

    GridChooser* m_grid;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_tileSize;
    QSpinBox* m_tileHeight;
    QCheckBox* m_builtInArt;
    QCheckBox* m_grows;
    QLabel* m_pixelSize;
    QCheckBox* m_followModel = nullptr;
};

/// Asks, and opens the new map.
void askForNewMap(Shell& shell);

} // namespace tilewright
