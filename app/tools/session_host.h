#pragma once

#include "app/state/auto_layer.h"
#include "app/state/shell.h"
#include "app/tools/tool_choice.h"
#include "core/tools/tool.h"

namespace tilewright {

/// One open map, as the tools see it.
class SessionHost : public ToolHost {
public:
    SessionHost(Shell& shell, MapSession& session, ToolChoice& choice)
        : m_shell(shell), m_session(session), m_choice(choice) {}

    MapSession& session() const { return m_session; }
    /// False, with the reason shown, while a worker is still making an edit of this map.
    bool requireIdle();
    /// The same while another layer is shown alone, so that an edit would go unseen.
    bool requireSeen();
    /// Says so if what was painted since `before` cannot be seen.
    void explainIfUnseen(const Map& before);

    Document& document() override { return m_session.document(); }
    const ToolSettings& settings() const override { return m_choice.settings(); }
    LayerId layer() const override { return m_session.currentLayer(); }
    void chooseLayer(LayerId layer) override { m_session.setCurrentLayer(layer); }
    bool leavesLayerToMap() const override {
        const Map& map = m_session.map();
        return m_session.data<AutoLayer>().isOn && map.grid(layer()) &&
               map.conventions->layerFor(map, {}) != noLayer;
    }
    CellBlock stamp() const override { return m_session.stamp(); }
    void chooseStamp(const CellBlock& stamp) override { m_session.setStamp(stamp); }
    QList<CellBlock> stamps() const override;
    void chooseStamps(const QList<CellBlock>& stamps) override { m_session.setStamps(stamps); }
    std::shared_ptr<const TileAtlas> atlas() const override { return m_session.atlas(); }
    QList<ObjectId> selectedObjects() const override { return m_session.selectedObjects(); }
    void selectObjects(const QList<ObjectId>& objects) override {
        m_session.setSelectedObjects(objects);
    }
    QString objectType() const override { return m_session.objectType(); }
    void editText(ObjectId object) override { emit m_session.textEditRequested(layer(), object); }
    std::optional<QPointF> camera() const override { return m_session.viewport().camera(); }
    bool showsReferences() const override {
        return m_shell.viewOptions().isOn(ViewOption::References);
    }
    QRectF view() const override { return m_session.viewport().visibleRect(); }
    double zoom() const override { return m_session.viewport().zoom(); }
    void refuse(const QString& reason) override;
    void refuseAndOffer(const QString& reason, Remedy remedy) override;
    void commitLater(const QString& label, Change change) override;

private:
    void showRefusal(const QString& reason, const QString& offeredActionId);

    Shell& m_shell;
    MapSession& m_session;
    ToolChoice& m_choice;
    /// The session's stamps without their blank tiles, and what that was worked out from.
    mutable QList<CellBlock> m_stamps;
    mutable std::pair<QList<CellBlock>, std::shared_ptr<const TileAtlas>> m_stampSource;
};

} // namespace tilewright
