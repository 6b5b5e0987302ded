#pragma once

namespace tilewright {

/// A session's data: whether the tools leave the layer to the map's conventions, if those choose.
struct AutoLayer {
    bool isOn = true;
};

} // namespace tilewright
