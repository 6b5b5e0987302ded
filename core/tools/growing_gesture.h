#pragma once

#include "core/tools/tool.h"

namespace tilewright {

/// One gesture on a map without edges. When it reaches beyond the map, the document is given room
/// and the tool goes through the gesture again there. Destroying this takes unused room back.
class GrowingGesture {
public:
    static bool isPossible(ToolHost& host, ToolKind kind);

    GrowingGesture(ToolHost& host, ToolKind kind, Tool& tool);
    ~GrowingGesture();
    Q_DISABLE_COPY_MOVE(GrowingGesture)

    /// For after the tool has had this press or drag. Gives the pointer in the map as it then is.
    Pointer follow(const Pointer& pointer);

private:
    CellRect reachAt(const Pointer& pointer) const;
    Pointer inPresentMap(Pointer pointer) const;

    ToolHost& m_host;
    QPointer<Document> m_document;
    ToolKind m_kind;
    Tool& m_tool;
    /// As the gesture found it. What follows is in its cells and pixels.
    Map m_map;
    QList<Pointer> m_pointers;
    CellRect m_reached;
    CellRect m_bounds;
};

} // namespace tilewright
