#pragma once

#include "core/tools/toolbox.h"

namespace tilewright {

/// An editor without a window: a document, a toolbox, and the user's choices as plain fields.
class ToolBench : public ToolHost {
public:
    explicit ToolBench(Map map, ToolKind tool = ToolKind::Brush)
        : currentLayer(map.layers.first().id), m_document(std::move(map)), m_toolbox(*this, tool) {
        QObject::connect(&m_document, &Document::historyChanged, [this] { m_toolbox.restart(); });
    }

    ToolSettings options;
    LayerId currentLayer;
    CellBlock currentStamp = CellBlock::of(Cell::ofTerrain(TerrainId{0}));
    QList<ObjectId> objects;
    QStringList refusals;
    /// Edits that would have gone to a worker; here they are made at once.
    int backgroundEdits = 0;

    Toolbox& toolbox() { return m_toolbox; }
    Pointer at(CellPos cell, Qt::KeyboardModifiers modifiers = {}) {
        return {QRectF(map().pixelRect(CellRect::at(cell))).center(), modifiers};
    }
    void drag(const Pointer& from, const Pointer& to,
              Toolbox::Button button = Toolbox::Button::Use) {
        m_toolbox.move(from);
        m_toolbox.press(from, button);
        m_toolbox.move(to);
        m_toolbox.release(to, button);
    }
    void drag(CellPos from, CellPos to, Qt::KeyboardModifiers modifiers = {}) {
        drag(at(from, modifiers), at(to, modifiers));
    }
    void click(CellPos cell, Qt::KeyboardModifiers modifiers = {}) { drag(cell, cell, modifiers); }
    Cell cellAt(CellPos pos) { return map().grid(currentLayer)->at(pos); }
    CellSet filled() { return filledCells(*map().grid(currentLayer), CellSet(map().bounds())); }

    Document& document() override { return m_document; }
    const ToolSettings& settings() const override { return options; }
    LayerId layer() const override { return currentLayer; }
    void chooseLayer(LayerId layer) override { currentLayer = layer; }
    CellBlock stamp() const override { return currentStamp; }
    void chooseStamp(const CellBlock& stamp) override { currentStamp = stamp; }
    QList<ObjectId> selectedObjects() const override { return objects; }
    void selectObjects(const QList<ObjectId>& chosen) override { objects = chosen; }
    QRectF view() const override { return {0, 0, 1280, 720}; }
    double zoom() const override { return 1; }
    void refuse(const QString& reason) override { refusals.append(reason); }
    void commitLater(const QString& label, Change change) override {
        ++backgroundEdits;
        commit(label, 0, change);
    }

private:
    Document m_document;
    Toolbox m_toolbox;
};

} // namespace tilewright
