#pragma once

#include "core/project/open/world_documents.h"
#include "core/tools/toolbox.h"

namespace tilewright {

/// One gesture of a painting tool that may cross borders. The tool works on the maps in view
/// stitched into one, and each shows its part as a draft. Destroying it abandons the gesture.
/// Pointers are in the pixels of the map `home`, whose editor `host` is.
class WorldStroke {
public:
    /// Whether this tool and the host's settings can paint across borders, and a map lies there.
    static bool isPossible(ToolHost& host, ToolKind kind);
    /// Whether it is possible, and the tool reaches a neighbour from here: with its brush, or with
    /// the tiles of a transition set that must follow.
    static bool isNeededAt(const Pointer& pointer, ToolHost& host, ToolKind kind);

    WorldStroke(WorldDocuments& documents, MapId home, ToolHost& host, ToolKind kind);
    ~WorldStroke();
    Q_DISABLE_COPY_MOVE(WorldStroke)

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    /// Commits one undo step.
    void release(const Pointer& pointer);

    /// In the cells and pixels of `home`.
    ToolHints hints() const;

private:
    class Stitching;

    std::unique_ptr<Stitching> m_stitching;
};

} // namespace tilewright
