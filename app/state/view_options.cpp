#include "app/state/view_options.h"

#include <array>

namespace tilewright {
namespace {

struct StoredViewOption {
    ViewOption option;
    const char* key;
    bool onAtFirst;
};

constexpr std::array<StoredViewOption, 10> storedViewOptions{{
    {ViewOption::Grid, "view/grid", false},
    {ViewOption::DimOtherLayers, "view/dimOtherLayers", false},
    {ViewOption::Pins, "view/pins", false},
    {ViewOption::Misfits, "view/misfits", true},
    {ViewOption::Passability, "view/passability", false},
    {ViewOption::Animation, "view/animation", true},
    {ViewOption::Collision, "view/collision", false},
    {ViewOption::Parallax, "view/parallax", true},
    {ViewOption::CameraFrame, "view/cameraFrame", false},
    {ViewOption::References, "view/references", true},
}};

} // namespace

ViewOptions::ViewOptions() {
    for (const auto& [option, key, onAtFirst] : storedViewOptions) {
        if (m_settings.value(key, onAtFirst).toBool())
            m_on.append(option);
    }
}

void ViewOptions::set(ViewOption option, bool on) {
    if (on == isOn(option))
        return;
    if (on)
        m_on.append(option);
    else
        m_on.removeOne(option);
    m_settings.setValue(
        std::ranges::find(storedViewOptions, option, &StoredViewOption::option)->key, on);
    emit changed(option);
}

} // namespace tilewright
