#pragma once

#include "app/panels/layer_tree.h"
#include "app/widgets/empty_state.h"
#include "app/widgets/slider_field.h"

namespace tilewright {

/// The layer stack with its buttons and the current layer's opacity.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    /// The Layer menu's actions must exist.
    explicit LayerPanel(Shell& shell);

    void renameCurrent();

private:
    void showCurrent();
    void setOpacity(int percent);

    Shell& m_shell;
    SliderField* m_opacity;
    LayerTree* m_tree;
    EmptyState* m_empty;
};

} // namespace tilewright
