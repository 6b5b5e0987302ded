#pragma once

#include "app/state/project/project_session.h"
#include "app/tools/session_host.h"
#include "core/project/open/world_stroke.h"

namespace tilewright {

/// What the pointer does beyond a map's edges in a world. A click on a neighbour goes there, and a
/// stroke that reaches one is taken from the toolbox and painted again across the border.
/// The handlers return whether the event is used up.
class BorderCrossing : public QObject {
public:
    BorderCrossing(ProjectSession& project, SessionHost& host, Toolbox& toolbox);

    bool press(const CanvasPointer& pointer);
    bool move(const CanvasPointer& pointer);
    bool release(const CanvasPointer& pointer);
    bool cancel();

    bool isOverNeighbour() const { return m_isOverNeighbour; }
    ToolHints hints() const { return m_stroke ? m_stroke->hints() : m_toolbox.hints(); }

private:
    void takeOverStroke();

    ProjectSession& m_project;
    SessionHost& m_host;
    Toolbox& m_toolbox;
    /// Where the pointer has been since the button went down.
    QList<Pointer> m_trail;
    std::unique_ptr<WorldStroke> m_stroke;
    MapId m_pressed = noMap;
    bool m_isOverNeighbour = false;
};

} // namespace tilewright
