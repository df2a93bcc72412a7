import './export.css';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { Menu, MenuHeading, MenuSeparator } from '../../kit/Menu';
import { CommandItems } from '../CommandItems';
import { EXPORT_COMMANDS } from '../commands';
import { hasNodes } from '../commands/command';

const { file, built, copy, zip, link, command, htmlReport, markdownReport, svg, png, mermaid } =
  EXPORT_COMMANDS;

/** A button that downloads the file, and a menu of the other exports. */
export function ExportMenu(): ReactNode {
  const ready = useStore((state) => state.ready);
  const hasDiagram = useStore(hasNodes);
  const trigger = (
    <Button
      look="primary"
      icon={ChevronDown}
      aria-label="More exports"
      title="More exports"
      disabled={!ready}
    />
  );
  return (
    <div className="export-buttons">
      <Button look="primary" icon={file.icon} disabled={!ready} onClick={file.run}>
        {file.label}
      </Button>
      <Menu trigger={trigger} align="end">
        <MenuHeading>This file</MenuHeading>
        <CommandItems commands={[copy, built]} />
        <MenuSeparator />
        <MenuHeading>All files</MenuHeading>
        <CommandItems commands={[zip, link, command]} />
        <MenuSeparator />
        <MenuHeading>For a design review</MenuHeading>
        <CommandItems commands={[htmlReport, markdownReport]} />
        {hasDiagram && (
          <>
            <MenuSeparator />
            <MenuHeading>Diagram</MenuHeading>
            <CommandItems commands={[svg, png, mermaid]} />
          </>
        )}
      </Menu>
    </div>
  );
}
