import type { Frame, Rgb, ScreenBox, ScreenPoint } from '../device/frame.js';
import { DesignScale, DesignView } from './design-view.js';
import { findShape, washShows } from './find-marks.js';
import type { MarkOrName, Profile, ScreenRule } from './schema.js';
import { showingPoint } from './showing-point.js';

/** In the frame's pixels. */
export interface Button {
  readonly point: ScreenPoint;
  readonly box: ScreenBox;
  readonly colour: Rgb;
}

/** Where a button's own words are. A rule's target can be a whole panel, of which only the part at the tap counts. */
export function wordsBoxOf({ point, box }: Button): ScreenBox {
  const isPanel = Math.abs(point.y - (box.top + box.height / 2)) > box.height / 4;
  if (!isPanel) return box;
  const height = Math.min(box.height, box.width / 4);
  const top = Math.max(box.top, Math.min(box.top + box.height - height, Math.round(point.y - height / 2)));
  return { ...box, top, height: Math.round(height) };
}

type Evidence = Pick<ScreenRule, 'with' | 'needed' | 'designHeight'>;

/** Holds one frame up against the rules of profiles. */
export class ScreenMatcher {
  readonly layout: DesignScale;
  #views?: readonly DesignView[];

  constructor(readonly frame: Frame) {
    this.layout = new DesignScale(frame);
  }

  /** The rule's target, if the frame shows its screen. */
  find(profile: Profile, rule: ScreenRule): Button | undefined {
    for (const view of this.#allViews()) {
      const found = findShape(view, rule.target, rule.designHeight);
      if (!found || !hasEvidence(view, profile, rule, found.shift)) continue;
      if (rule.unless.some((mark) => shows(view, profile, mark, rule.designHeight, found.shift))) continue;
      const { x = 0, y = 0 } = rule.tapOffset ?? {};
      const aim = { x: found.point.x + x, y: found.point.y + y };
      return {
        point: view.layout.toFrame(rule.target.against ? aim : showingPoint(view, found.patch, aim)),
        box: view.layout.boxToFrame(found.patch.box),
        colour: found.patch.colour,
      };
    }
    return undefined;
  }

  /** Whether what surrounds the board is this game's. */
  showsLevelOf(profile: Profile): boolean {
    const { level } = profile;
    const centred = (view: DesignView): number => (view.layout.designHeight - level.designHeight) / 2;
    return (
      level.with.length > 0 &&
      this.#allViews().some((view) => hasEvidence(view, profile, level, centred(view)))
    );
  }

  #allViews(): readonly DesignView[] {
    this.#views ??= DesignScale.allFor(this.frame).map((layout) => new DesignView(this.frame, layout));
    return this.#views;
  }
}

/** Undefined says that the mark is off this screen. */
function shows(
  view: DesignView,
  profile: Profile,
  markOrName: MarkOrName,
  designHeight: number,
  shift: number,
): boolean | undefined {
  const mark = typeof markOrName === 'string' ? profile.marks[markOrName] : markOrName;
  if (mark === undefined) return false;
  return 'box' in mark
    ? washShows(view, mark, designHeight, shift)
    : findShape(view, mark, designHeight) !== undefined;
}

function hasEvidence(view: DesignView, profile: Profile, evidence: Evidence, shift: number): boolean {
  const verdicts = evidence.with
    .map((mark) => shows(view, profile, mark, evidence.designHeight, shift))
    .filter((verdict) => verdict !== undefined);
  return verdicts.filter(Boolean).length >= verdicts.length * evidence.needed;
}
