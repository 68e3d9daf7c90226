format: 1
title: {en: A camera in update and in lateUpdate, zh: update 里的相机与 lateUpdate 里的相机}
hint:
  en: "In update the camera may run before the hero has moved. It is then one frame behind, and uneven frames make the hero shake."
  zh: 写在 update 里，相机可能先于主角执行，于是总是落后一帧。帧长一不均匀，主角就在画面里晃。
scene: free
duration: 1s
fps: 30
jitter: 0.8
watch: lag
lanes:
  - id: broken
    label: {en: In update, zh: 写在 update 里}
    rule: |
      camera = x  // update
      x += 900 * dt
      lag = x - camera
  - id: fixed
    label: {en: In lateUpdate, zh: 写在 lateUpdate 里}
    rule: |
      x += 900 * dt
      camera = x  // lateUpdate
      lag = x - camera
scenery:
  - {is: bounds, x: -120, width: 190, height: 100}
  - {is: ground}
  # Places are measured from the hero, so the picture runs along with him.
  - {is: camera, x: -lag, hero: 0, width: 130}
  - is: fault
    when: lag > 0.5
    text: {en: "one frame behind: {lag} px", zh: "落后一帧：{lag} px"}
  - is: success
    when: t > 0
    text: {en: "stays on the hero", zh: "始终对准主角"}
