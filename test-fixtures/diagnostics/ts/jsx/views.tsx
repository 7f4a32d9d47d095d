declare global {
  namespace JSX {
    interface Element {
      tag: unknown;
    }
    interface ElementChildrenAttribute {
      children: {};
    }
    interface ElementAttributesProperty {
      props: {};
    }
    interface IntrinsicAttributes {
      key?: string;
    }
    interface IntrinsicElements {
      b: { children?: string | Element | (string | Element)[]; onClick?: (event: { x: number }) => void };
    }
  }
}

declare function List<T>(props: { items: T[]; children: (item: T) => JSX.Element }): JSX.Element;
declare function Badge(props: { kind: "count"; value: number } | { kind: "text"; value: string }): JSX.Element;
declare class Panel {
  props: { title: string; open?: boolean };
}
const shared = { title: "all", extra: 1 };

export const views = [
  <b onClick={(event) => event.x.toFixed()} data-id="7">
    text <b />
  </b>,
  <b onClick={(event) => event.y} />, // error
  <i />, // error
  <List items={[1, 2]}>{(item) => <b>{item.toFixed()}</b>}</List>,
  <List items={["a"]}>{(item) => <b>{item.toFixed()}</b>}</List>, // error
  <List<string> items={[1]}>{() => <b />}</List>, // error
  <Badge kind="count" value={1} key="k" />,
  <Badge kind="count" value="1" />, // error
  <Panel {...shared} open />,
  <Panel open />, // error
  <Panel title="t" titel="u" />, // error
];
