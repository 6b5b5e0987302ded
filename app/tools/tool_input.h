#pragma once

#include "app/tools/border_crossing.h"
#include "app/tools/session_host.h"
#include "core/tools/toolbox.h"

namespace tilewright {

/// Gives the canvas's input to a toolbox for the current map, and keeps that up to date.
class ToolInput : public CanvasInput {
    Q_OBJECT

public:
    explicit ToolInput(Shell& shell);

    ToolChoice& choice() { return m_choice; }
    /// Runs a command on the current map, in place of any drag, unless the map is busy.
    void perform(const std::function<void(SessionHost&, Toolbox&)>& command);

    void pointerPressed(MapSession& session, const CanvasPointer& pointer) override;
    void pointerMoved(MapSession& session, const CanvasPointer& pointer) override;
    void pointerReleased(MapSession& session, const CanvasPointer& pointer) override;
    void pointerDoubleClicked(MapSession& session, const CanvasPointer& pointer) override;
    void pointerLeft(MapSession& session) override;
    bool keyPressed(MapSession& session, const QKeyEvent& event) override;
    QCursor cursor() const override;
    void paintOverlay(QPainter& painter, const MapSession& session,
                      const Viewport& viewport) override;

protected:
    /// Shift and Alt change the preview wherever the keyboard's focus is.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void attachTo(MapSession* session);
    void followHistory();
    void readyToPaint();
    void readyToPlaceType();
    void press(const CanvasPointer& pointer, bool isSecondClick);
    /// For the right button with an object tool. False if it is to pick a tile instead.
    bool offerObjectMenu(Toolbox& toolbox, const CanvasPointer& pointer);
    bool useKey(const QKeyEvent& event);
    /// Does nothing while no map is open.
    void withToolbox(const std::function<void(Toolbox&)>& step);
    /// The cells that the brush's outline surrounds, if that is all of the overlay that moves.
    std::optional<CellRect> plainBrush() const;

    Shell& m_shell;
    ToolChoice m_choice;
    std::optional<SessionHost> m_host;
    std::optional<Toolbox> m_toolbox;
    std::optional<BorderCrossing> m_crossing;
    Revision m_seenRevision{};
    Selection m_seenSelection;
    std::optional<CellRect> m_shownBrush;
};

} // namespace tilewright
