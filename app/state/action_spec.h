#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

namespace tilewright {

class MapSession;

/// An action in no menu still has its shortcut, and is found by the command search.
enum class Menu { None, File, Edit, Select, Tools, View, Map, Layer, Terrain, Help };

/// Describes one command: `{.id = "file.save", .text = Tr::tr("&Save"), .icon = "save", ...}`.
///
/// A menu lists its groups in rising order with a line between them. Those shared by features:
///
///     File     10 new, open, recent   20 save   30 import   40 export   50 RPG Maker   90 close
///     Edit     10 undo   20 clipboard   30 flip and rotate   90 preferences
///     View     10 zoom   20 what the canvas shows   80 panels   90 command search
///     Layer    10 add   20 duplicate, merge, delete   30 order   40 show, lock   50 and up: free
///     Terrain  10 import   20 the current terrain   30 and up: free   80 order   90 remove
///     Help     10 manual, samples   90 about
struct ActionSpec {
    /// Stable and unique, such as "layer.duplicate": rebound keys and tests go by it.
    QString id{};
    QString text{};
    /// The name of a file in resources/icons, without ".svg".
    QString icon{};
    QKeySequence shortcut{};
    /// A second key for the same command.
    QKeySequence alternativeShortcut{};
    Menu menu = Menu::None;
    /// The id of a submenu to go into, in place of `menu`.
    QString submenu{};
    int group = 50;
    /// Within a group; equals keep the order in which they were added.
    int order = 0;
    bool checkable = false;
    /// Enabled only while a map is open.
    bool needsMap = false;
    /// Implies `needsMap`. Asked again whenever the workspace signals a change, so keep it cheap.
    std::function<bool(const MapSession&)> enabledWhen{};
    /// A sentence added to the tooltip, which always has the text and the shortcut.
    QString hint{};
};

struct SubmenuSpec {
    QString id{};
    QString text{};
    QString icon{};
    Menu menu = Menu::None;
    int group = 50;
    int order = 0;
};

} // namespace tilewright
